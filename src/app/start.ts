import { createBot } from '../bots/bot';
import { createScene } from '../render/engine';
import type { Havok } from '../sim/physics/physics';
import { CONTRACT_SECTORS, createRun } from '../sim/run/state';
import { openDatabase } from '../storage/database';
import type { Trouble } from '../storage/slot';
import { type Subject, Vault } from '../storage/vault';
import { learnKeyNames } from '../ui/keyNames';
import { App } from './app';
import { reportTrouble } from './autosave';
import { hideCurtain } from './boot/curtain';
import type { Parameters } from './boot/parameters';
import { debugApi } from './debugApi';
import { Display } from './display';
import { guardAgainstFaults } from './faults';
import { acceptDrops } from './flow/imports';
import { openPause } from './flow/pause';
import { attractSession, continueRun, randomSeed, startLiveRun, startRun, yieldToOtherTab } from './flow/sessions';
import { measureSwarm, startSwarm } from './flow/swarm';
import { openTitle } from './flow/title';
import { Loop } from './loop';
import { keepOffline } from './offline';

function followLink(app: App, loop: Loop, { run: options, practice, bot, swarm, bench, problems }: Parameters): void {
  openTitle(app);
  if (problems.length > 0)
    app.notices.post(
      'link',
      () =>
        problems
          .slice(0, 3)
          .map((problem) => problem())
          .join(' '),
      true,
    );
  if (swarm) startSwarm(app);
  if (bench) measureSwarm(app, loop);
  if (!options || swarm) return;
  const run = createRun({ ...options, seed: options.seed ?? randomSeed() });
  const { save } = app.vault;
  if (practice) {
    startRun(app, 'practice', run);
    if (bot) app.session.bot = createBot(bot, Math.max(CONTRACT_SECTORS, run.sector));
  } else if (save?.final.seed === run.seed) continueRun(app, save);
  else startLiveRun(app, run);
}

/** Builds the game and resolves once its first screen is drawn. */
export async function start(havok: Havok, parameters: Parameters): Promise<void> {
  const canvas = document.getElementById('game') as HTMLCanvasElement;
  const vault = new Vault(openDatabase());
  const app = new App(createScene(canvas), canvas, havok, vault, attractSession(havok), { title: openTitle, pause: openPause });
  vault.onTrouble = (subject: Subject, trouble: Trouble | null): void => {
    if (trouble !== 'stale') reportTrouble(app, subject, trouble);
    else if (app.pages.page?.name !== 'question' || app.session.mode === 'live') yieldToOtherTab(app);
  };
  await Promise.all([vault.load(), learnKeyNames()]);
  const loop = new Loop(app, new Display(app, parameters.language));
  const crash = guardAgainstFaults(app, loop);
  followLink(app, loop, parameters);
  acceptDrops(app);

  // The first draw asks for the shaders; the second is the first that shows anything.
  loop.draw(1);
  await app.scene.whenReadyAsync();
  loop.draw(1);
  hideCurtain();
  canvas.focus({ preventScroll: true });

  if (parameters.debug) Object.assign(Reflect.get(window, 'tenthGate'), debugApi(app, loop));
  if (parameters.debug !== 'manual') {
    app.speakers.prepare();
    app.scene.getEngine().runRenderLoop(() => {
      try {
        loop.frame(performance.now());
      } catch (error) {
        crash(error);
      }
    });
  }
  if (parameters.inspect) app.inspector.toggle();
  // Without service workers (an insecure address, a sandbox) the game still plays, only not offline.
  if (import.meta.env.PROD) keepOffline(app).catch(() => {});
}
