import { at } from '../../sim/math/lists';
import { createRun } from '../../sim/run/state';
import type { Recording } from '../../storage/recording/recording';
import { t } from '../../ui/i18n';
import type { Screen } from '../../ui/page';
import { panel } from '../../ui/panel';
import { backButton } from '../../ui/screens/dialog';
import { killerBlocks, summaryBlocks } from '../../ui/screens/runBlocks';
import { COLOR } from '../../ui/theme';
import { type Block, buttonRows } from '../../ui/toolkit/blocks';
import type { App } from '../app';
import { copyLink, exportRecording } from '../files';
import { Playback } from '../playback';
import { randomSeed, restart, startLiveRun, startRun } from './sessions';
import { openViewer } from './viewer';

const SLOW_MOTION = 0.4;
const OUTCOME_COLORS = { won: COLOR.gold, died: COLOR.danger, stopped: COLOR.text } as const;

function report(app: App, recording: Recording, watch: () => void): { title: string; color: string; blocks: Block[] } {
  const outcome = recording.outcome ?? 'stopped';
  const sharing = buttonRows('sharing', [
    { name: 'watch', text: t('summary.watch'), onPress: watch },
    { name: 'export', text: t('summary.export'), onPress: () => exportRecording(recording) },
    { name: 'copy-link', text: t('menu.copyLink'), onPress: () => copyLink(app, recording.final.seed) },
  ]);
  const summary = summaryBlocks(recording.final);
  const blocks = [
    ...(outcome === 'died' ? killerBlocks(recording.final) : []),
    ...summary.slice(0, 2),
    sharing,
    ...summary.slice(2),
  ];
  return { title: t(`outcome.${outcome}`), color: OUTCOME_COLORS[outcome], blocks };
}

/** The end of the run in play. After a death its last seconds replay slowly beside the panel. */
export function openRecap(app: App): void {
  const { recorder, mode } = app.session;
  const recording = recorder.recording();
  const first = at(recording.rooms, 0).checkpoint;
  const died = recording.outcome === 'died';
  const loopEnding = (): void =>
    app.watch(died ? Object.assign(new Playback(app.havok, recording, true), { speed: SLOW_MOTION }) : null);
  const anew = (): void => restart(app, first, mode, randomSeed());
  const toTitle = (): void => app.routes.title(app);
  loopEnding();
  app.guard();
  app.open((context) =>
    panel(context, {
      name: 'recap',
      aside: died,
      ...report(app, recording, () => openViewer(app, recording, loopEnding, died ? SLOW_MOTION : null)),
      footer: [
        { name: 'to-title', text: t('menu.title'), onPress: toTitle },
        { name: 'practise', text: t('summary.practise'), onPress: () => startRun(app, 'practice', recorder.game.checkpoint) },
        { name: 'retry', text: t('summary.retry'), onPress: () => restart(app, first, mode, first.seed) },
        { name: 'restart', text: t('title.start'), onPress: anew, tone: 'primary' },
      ],
      focus: 'restart',
      keys: { again: anew, back: toTitle },
    }),
  );
}

/** A run from the history or from a file. */
export function pastRunScreen(app: App, recording: Recording): Screen {
  return (context) =>
    panel(context, {
      name: 'past-run',
      ...report(app, recording, () => openViewer(app, recording, () => app.watch(null), null)),
      footer: [
        backButton(app.close),
        { name: 'retry', text: t('summary.retry'), onPress: () => startLiveRun(app, createRun({ seed: recording.final.seed })) },
      ],
      focus: 'watch',
      keys: { back: app.close },
    });
}
