// The swarm's simulation alone, with a clock on Havok's own step inside it.
import HavokPhysics from '@babylonjs/havok';
import wasmUrl from '@babylonjs/havok/lib/esm/HavokPhysics.wasm?url';
import { idleCommand } from '../../../src/sim/command';
import { Game } from '../../../src/sim/run/game';
import { SWARM, swarmKeeper, swarmRun } from '../../../src/sim/run/swarm';

const havok = await HavokPhysics({ locateFile: () => wasmUrl });
const bareStep = havok.HP_World_Step;
let havokMs = 0;
havok.HP_World_Step = (world, seconds) => {
  const start = performance.now();
  bareStep(world, seconds);
  havokMs += performance.now() - start;
};

function swarmOf(share) {
  const game = new Game(havok, swarmRun());
  const topUp = swarmKeeper(game.world, { enemies: SWARM.enemies * share, shots: SWARM.shots * share });
  const command = idleCommand();
  return (ticks) => {
    const start = performance.now();
    havokMs = 0;
    for (let i = 0; i < ticks; i++) {
      topUp();
      game.step(command);
    }
    return { tickMs: (performance.now() - start) / ticks, havokMs: havokMs / ticks };
  };
}

/** The two sizes take turns, so that a change in the machine's speed touches both. */
window.measure = () => {
  const [tenth, full] = [0.1, 1].map(swarmOf);
  const rounds = Array.from({ length: 30 }, () => ({ tenth: tenth(300), full: full(300) })).slice(10);
  const mean = (read) => rounds.reduce((sum, round) => sum + read(round), 0) / rounds.length;
  return {
    tickMs: mean(({ full }) => full.tickMs),
    havokMs: mean(({ full }) => full.havokMs),
    tenthTickMs: mean(({ tenth }) => tenth.tickMs),
  };
};
