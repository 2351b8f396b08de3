import { createBot } from '../../bots/bot';
import { seconds } from '../../sim/math/scalar';
import type { Havok } from '../../sim/physics/physics';
import { Game } from '../../sim/run/game';
import { createRun, type RunState } from '../../sim/run/state';
import { Recorder } from '../../storage/recording/recorder';
import type { Recording } from '../../storage/recording/recording';
import { showPlace } from '../../ui/describe';
import { t } from '../../ui/i18n';
import { questionPage } from '../../ui/screens/dialog';
import type { App } from '../app';
import { type Mode, Session } from '../session';

const SEED_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const SEED_LENGTH = 8;
/** The title screen opens on a fight that is already under way. */
const ATTRACT_HEAD_START_TICKS = seconds(2.8);

export function randomSeed(): string {
  return Array.from(
    crypto.getRandomValues(new Uint32Array(SEED_LENGTH)),
    (value) => SEED_LETTERS[value % SEED_LETTERS.length],
  ).join('');
}

/** The same for everyone on one UTC day. */
export function dailySeed(now: Date): string {
  return `daily-${now.toISOString().slice(0, 10)}`;
}

function newSession(havok: Havok, mode: Mode, run: RunState): Session {
  return new Session(mode, new Recorder(new Game(havok, run), Date.now()));
}

export function attractSession(havok: Havok): Session {
  const session = newSession(havok, 'attract', createRun({ seed: randomSeed(), room: 7, invulnerable: true }));
  const bot = createBot('regular');
  session.bot = bot;
  while (session.world.roomTick < ATTRACT_HEAD_START_TICKS) session.recorder.step(bot(session.world));
  return session;
}

export function startRun(app: App, mode: Mode, run: RunState): void {
  app.begin(newSession(app.havok, mode, run));
}

/** Starts a run that will be saved, asking first if that would end another. */
export function startLiveRun(app: App, run: RunState): void {
  const { save } = app.vault;
  const start = (): void => startRun(app, 'live', run);
  if (!save) start();
  else
    app.open((context) =>
      questionPage(
        context,
        t('replace.title'),
        t('replace.text', { place: showPlace(save.final) }),
        t('title.start'),
        start,
        app.close,
      ),
    );
}

/** A new run on the terms that `first` began with. A live run's is live, and a practice run's is practice. */
export function restart(app: App, first: RunState, mode: Mode, seed: string): void {
  if (mode === 'live') startLiveRun(app, createRun({ seed, frame: first.mech.frame, threat: first.threat }));
  else startRun(app, mode, { ...first, seed });
}

/** Returns to a saved run, paused. */
export function continueRun(app: App, save: Recording): void {
  const { recorder, roomRestarted } = Recorder.resume(app.havok, save);
  app.begin(new Session('live', recorder));
  app.pause();
  if (roomRestarted) app.notices.post('rules', () => t('notice.roomRestarted'));
}

/** Another tab has saved since this one did, so this one gives up its run and offers the newer one. */
export function yieldToOtherTab(app: App): void {
  const leave = (takeOver: boolean) => async (): Promise<void> => {
    await app.vault.load();
    const { save } = app.vault;
    if (takeOver && save) continueRun(app, save);
    else app.routes.title(app);
  };
  app.begin(attractSession(app.havok));
  app.open((context) => questionPage(context, t('stale.title'), t('stale.text'), t('stale.takeOver'), leave(true), leave(false)));
}
