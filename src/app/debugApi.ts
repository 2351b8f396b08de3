import { BOT_NAMES, createBot, isBotName } from '../bots/bot';
import { CONTRACT_SECTORS, copyOf } from '../sim/run/state';
import type { SwarmSize } from '../sim/run/swarm';
import type { App } from './app';
import { openRewardPanel } from './flow/rewards';
import { startSwarm } from './flow/swarm';
import type { Loop } from './loop';

function stateOf(app: App): object {
  const { session, playback, pages } = app;
  pages.sync();
  const { run, player, phase, outcome, enemies, exits, offer, boss, shots, console: terminal } = session.world;
  return copyOf({
    tick: run.tick,
    hash: session.recorder.game.hash(),
    seed: run.seed,
    sector: run.sector,
    room: run.room,
    kind: run.kind,
    phase,
    outcome,
    paused: app.paused,
    mode: session.mode,
    screen: pages.page?.name ?? null,
    player: { x: player.x, z: player.z, facing: player.facing, ...run.mech },
    boss: boss && { bossType: boss.kind, hp: boss.hp, hpMax: boss.hpMax, state: boss.state },
    enemies: enemies.map(({ kind, x, z, hp, state }) => ({ kind, x, z, hp, state })),
    shots: shots.count,
    exits,
    console: terminal,
    offer,
    assists: run.tally.assists,
    playback: playback && { room: playback.index, tick: playback.world.run.tick, speed: playback.speed },
  });
}

/** The members of `window.tenthGate`, but for `ready`. They are public: add to them, never rename them. */
export function debugApi(app: App, loop: Loop): object {
  const engine = app.scene.getEngine();
  return {
    scene: app.scene,
    advance(ticks = 1, { draw = true } = {}): void {
      if (!Number.isInteger(ticks) || ticks < 0) throw new RangeError(`advance needs a whole number of ticks, not ${ticks}`);
      app.controls.gamepads.poll();
      for (let i = 0; i < ticks; i++) loop.tick();
      if (!draw) return;
      const startMs = performance.now();
      engine.beginFrame();
      loop.draw(1);
      engine.endFrame();
      loop.timings.frameMs = performance.now() - startMs;
    },
    state: () => stateOf(app),
    controls: () => app.gui.report(),
    setBot(name: unknown): void {
      if (name !== null && !isBotName(name))
        throw new RangeError(`setBot needs null or one of ${BOT_NAMES.join(', ')}, not ${String(name)}`);
      const { session } = app;
      if (session.mode === 'attract') return;
      session.bot = name === null ? null : createBot(name, Math.max(CONTRACT_SECTORS, session.world.run.sector));
      if (session.world.atVictory) openRewardPanel(app);
    },
    toScreen: (x: number, z: number, height = 1) => app.stage.camera.toScreen({ x, z }, height),
    counts: () => ({ drawCalls: loop.timings.drawCalls, havok: app.havok.HP_GetStatistics()[1].slice(0, 6) }),
    swarm: (size: SwarmSize) => startSwarm(app, size),
  };
}
