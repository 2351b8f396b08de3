import { CATALOG, loadoutFor, MAX_THREAT } from '../../sim/catalog';
import { keysOf } from '../../sim/core/math/lists';
import { stopAt } from '../../sim/core/sector';
import { dayOfSeed } from '../../sim/core/seed';
import type { RunView } from '../../sim/view';
import { bestRunOf, dailyStreak, dayOf, type HistoryEntry, type Profile } from '../../storage/profile';
import { describeOutcome, nameOfBest, showPlace, showResult, showTime, showWeapon, withThreat } from '../describe';
import { currentLanguage, nameOf, t } from '../i18n';
import { ICONS, ROOM_ICONS } from '../icons';
import type { Context, Page } from '../page';
import { panel } from '../panel';
import { showSeed } from '../shownSeed';
import { COLOR } from '../theme';
import { type Block, buttonRows, entry, figureRow, stack, textBlock } from '../toolkit/blocks';
import { backButton } from './dialog';
import { detail } from './runBlocks';

const OUTCOME_LOOKS = {
  won: { icon: ICONS.trophy, color: COLOR.gold },
  died: { icon: ROOM_ICONS.boss, color: '#ff9a8a' },
  stopped: { icon: ICONS.close, color: COLOR.muted },
} as const;

/** The best score with each frame, at each threat level, and of the latest dailies. */
function scoreBlocks({ scores }: Profile): Block[] {
  const dailies = Object.keys(scores)
    .filter((key) => key.startsWith('daily:'))
    .sort()
    .reverse();
  const keys = [
    ...keysOf(CATALOG.frames).map((id) => `frame:${id}`),
    ...Array.from({ length: MAX_THREAT + 1 }, (_, level) => `threat:${level}`),
    ...dailies,
  ];
  return keys.flatMap((key) =>
    scores[key] ? figureRow(`best-${key}`, nameOfBest(key), showResult(scores[key]), COLOR.gold) : [],
  );
}

export function bestsPage(context: Context, profile: Profile, actions: Record<'scoring' | 'back', () => void>): Page {
  const rows = scoreBlocks(profile);
  return panel(context, {
    name: 'bests',
    title: t('history.bests'),
    blocks: rows.length > 0 ? rows : [textBlock('bests-empty', t('history.empty'), { color: COLOR.muted })],
    footer: [backButton(actions.back), { name: 'scoring', text: t('score.how'), onPress: actions.scoring }],
    focus: 'back',
    keys: { back: actions.back },
  });
}

function bestsBlock(profile: Profile): Block {
  const { bests } = profile;
  return stack('bests', [
    figureRow('best-depth', t('history.furthest'), bests.depth > 0 ? showPlace(stopAt(bests.depth)) : '–', COLOR.gold),
    figureRow('best-time', t('history.fastest'), bests.winTicks === null ? '–' : showTime(bests.winTicks), COLOR.gold),
    figureRow('best-kills', t('history.kills'), String(bests.kills), COLOR.gold),
    figureRow('best-streak', t('history.streak'), String(dailyStreak(profile, dayOf(Date.now()))), COLOR.gold),
  ]);
}

/** A daily contract has everyone's frame and no threat, so only another run names its own. */
function describeTerms({ seed, terms }: HistoryEntry): string {
  if (terms ? terms.isDaily : dayOfSeed(seed)) return `${t('title.daily')} · ${seed}`;
  return [...(terms ? [withThreat(nameOf(terms.frame), terms.threat)] : []), `${t('setup.seed')} ${showSeed(seed)}`].join(' · ');
}

export function historyPage(
  context: Context,
  stored: () => Profile,
  open: (entry: HistoryEntry) => void,
  { importFile, showBests, back }: Record<'importFile' | 'showBests' | 'back', () => void>,
): Page {
  const profile = stored();
  const best = bestRunOf(profile);
  const rows = profile.history.map((run, i) => {
    const outcome = run.contractWon ? 'won' : (run.outcome ?? 'stopped');
    const date = new Date(run.startedAt).toLocaleString(currentLanguage(), { dateStyle: 'short', timeStyle: 'short' });
    const facts = [showPlace(run), showTime(run.ticks), date, ...(run.imported ? [t('history.imported')] : [])];
    return entry({
      name: `run-${i + 1}`,
      ...OUTCOME_LOOKS[outcome],
      title: [describeOutcome(run.outcome, run.contractWon), ...(run.result ? [showResult(run.result)] : [])].join(' · '),
      body: [detail(`run-${i + 1}-text`, facts.join(' · ')), detail(`run-${i + 1}-seed`, describeTerms(run))],
      onPress: () => open(run),
    });
  });
  return panel(context, {
    name: 'history',
    watch: () => [stored()],
    title: t('title.history'),
    blocks: [
      bestsBlock(profile),
      buttonRows('history-bests', [
        { name: 'best-scores', text: t('history.bests'), onPress: showBests },
        { name: 'best-run', text: t('history.bestRun'), onPress: best && (() => open(best)) },
      ]),
      ...(rows.length > 0 ? rows : [textBlock('history-empty', t('history.empty'), { color: COLOR.muted })]),
    ],
    footer: [backButton(back), { name: 'import', text: t('history.import'), onPress: importFile }],
    focus: rows.length > 0 ? 'run-1' : 'back',
    keys: { back },
  });
}

/** A recording's route: every room with the build that entered it. */
export function routePage(
  context: Context,
  entries: readonly RunView[],
  current: number,
  jump: (index: number) => void,
  back: () => void,
): Page {
  return panel(context, {
    name: 'route',
    title: t('viewer.rooms'),
    blocks: entries.map((run, i) => {
      const weapons = run.mech.weapons.map(showWeapon);
      const body = [
        detail(
          `room-${i + 1}-text`,
          [t('hud.hull', { amount: Math.ceil(run.mech.hull), max: loadoutFor(run.mech).stats.hullMax }), ...weapons].join(' · '),
        ),
      ];
      return entry({
        name: `room-${i + 1}`,
        icon: ROOM_ICONS[run.kind],
        color: i === current ? COLOR.accent : COLOR.text,
        title: showPlace(run),
        body,
        onPress: () => jump(i),
      });
    }),
    footer: [backButton(back)],
    opensAt: current,
    focus: `room-${current + 1}`,
    keys: { back },
  });
}
