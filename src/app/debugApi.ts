import type { Scene } from '@babylonjs/core/scene';
import { BOT_NAMES, createBot, isBotName } from '../bots/bot';
import type { RoomCamera } from '../render/camera';
import { copyOf } from '../sim/core/math/data';
import type { Havok } from '../sim/core/physics';
import { CONTRACT_SECTORS } from '../sim/core/sector';
import type { ControlReport, Gui } from '../ui/gui';
import type { PageView } from '../ui/pageView';
import type { RewardPanels } from './flow/rewards';
import { startSwarm } from './flow/swarm';
import type { Loop } from './loop';
import type { Presenter } from './presenter';
import type { Sessions } from './sessions';
import type { SwarmSize } from './swarmScene';

interface Needs {
  readonly scene: Scene;
  readonly havok: Havok;
  readonly loop: Loop;
  readonly presenter: Presenter;
  readonly sessions: Sessions;
  readonly pages: PageView;
  readonly gui: Gui;
  readonly camera: RoomCamera;
  readonly rewards: RewardPanels;
}

function stateOf({ sessions, pages }: Needs): object {
  const { current: session, playback } = sessions;

  pages.sync();
  const { run, player, phase, outcome, enemies, exits, offer, boss, shots, room, objective } = session.view;
  const ghost = session.ghost?.view?.player;
  const { hullMax, armorMax, fuelMax } = player.loadout.stats;
  return copyOf({
    tick: run.tick,
    hash: session.recorder.game.hash(),
    seed: run.seed,
    sector: run.sector,
    room: run.room,
    kind: run.kind,
    phase,
    outcome,
    paused: sessions.paused,
    mode: session.mode,
    screen: pages.page?.name ?? null,
    player: { x: player.x, z: player.z, facing: player.facing, ...run.mech, hullMax, armorMax, fuelMax },
    boss: boss && {
      bossType: boss.kind,
      bossId: boss.machine,
      phase: boss.phase + 1,
      hp: boss.hp,
      hpMax: boss.hpMax,
      state: boss.state,
    },
    enemies: enemies.map(({ kind, x, z, hp, state }) => ({ kind, x, z, hp, state })),
    shots: shots.count,
    exits,
    console: room.console,
    offer,
    layout: { id: room.layout.id, width: room.layout.columns, height: room.layout.rows },
    objective,
    score: run.scored.score,
    challenge: session.recorder.challenge ?? null,
    ghost: ghost ? { x: ghost.x, z: ghost.z } : null,
    assists: run.tally.assists,
    playback: playback && { room: playback.index, tick: playback.view.run.tick, speed: playback.speed },
  });
}

/** The members of `window.tenthGate`, but for `ready`. They are public: add to them, never rename them. */
export function debugApi(needs: Needs): object {
  const { scene, havok, loop, presenter, sessions, gui, camera, rewards } = needs;
  const engine = scene.getEngine();
  return {
    scene,
    advance(ticks = 1, { draw = true } = {}): void {
      if (!Number.isInteger(ticks) || ticks < 0) throw new RangeError(`advance needs a whole number of ticks, not ${ticks}`);
      loop.advance(ticks);
      if (!draw) return;
      const startMs = performance.now();
      engine.beginFrame();
      loop.draw(1);
      engine.endFrame();
      loop.timings.frameMs = performance.now() - startMs;
    },
    state: () => stateOf(needs),
    controls(): ControlReport[] {
      while (presenter.hudIsBehind) loop.draw(1);
      return gui.report();
    },
    setBot(name: unknown): void {
      if (name !== null && !isBotName(name))
        throw new RangeError(`setBot needs null or one of ${BOT_NAMES.join(', ')}, not ${String(name)}`);
      const session = sessions.current;
      if (session.mode === 'attract') return;
      session.bot = name === null ? null : createBot(name, Math.max(CONTRACT_SECTORS, session.view.run.sector));
      if (session.view.atVictory) rewards.open();
    },
    toScreen: (x: number, z: number, height = 1) => camera.toScreen({ x, z }, height),
    counts: () => ({ drawCalls: loop.timings.drawCalls, havok: havok.HP_GetStatistics()[1].slice(0, 6) }),
    swarm: (size: SwarmSize) => startSwarm(sessions, size),
  };
}
