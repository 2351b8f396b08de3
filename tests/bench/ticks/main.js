// The simulation alone: the swarm's ticks, with a clock on Havok's own step inside them, and the cost of a save.
import HavokPhysics from '@babylonjs/havok';
import wasmUrl from '@babylonjs/havok/lib/esm/HavokPhysics.wasm?url';
import { SWARM, swarmKeeper, swarmRun } from '../../../src/app/swarmScene';
import { createBot } from '../../../src/bots/bot';
import { idleCommand } from '../../../src/sim/core/command';
import { depthOf } from '../../../src/sim/core/sector';
import { Game } from '../../../src/sim/game';
import { createRun } from '../../../src/sim/newRun';
import { openDatabase } from '../../../src/storage/database';
import { Recorder } from '../../../src/storage/recording/recorder';
import { Vault } from '../../../src/storage/vault';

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

/** A bot plays up to `room`. Each call of the result plays a second more and saves, and gives that save's milliseconds of script. */
function saverIn(room, database) {
  let scriptMs = 0;
  const timed = (work) => {
    const start = performance.now();
    const result = work();
    scriptMs += performance.now() - start;
    return result;
  };
  const vault = new Vault({
    ...database,
    update: (key, change) => database.update(`${room} ${key}`, (...args) => timed(() => change(...args))),
  });
  const recorder = new Recorder(new Game(havok, createRun({ seed: 'bench', invulnerable: true })), 0);
  const { game } = recorder;
  const bot = createBot('expert', 999);
  while (depthOf(game.view.run) < room) {
    // Past the contract no bot keeps up, so the enemies are made frail. The recording is as long, but would not verify.
    if (game.view.run.sector > 3 && game.view.roomTick > 1200) for (const enemy of game.world.enemies) enemy.hp = 0;
    recorder.step(bot(game.view));
  }
  return async () => {
    for (let tick = 0; tick < 60; tick++) recorder.step(bot(game.view));
    scriptMs = 0;
    if (!(await timed(() => vault.saveRun(recorder.progress())))) throw new Error(`The save in room ${room} failed`);
    return scriptMs;
  };
}

/** For each room, the median of 30 saves after its first. The rooms take turns too. */
window.measureSaves = async (rooms) => {
  const database = openDatabase();
  const savers = rooms.map((room) => ({ save: saverIn(room, database), times: [] }));
  for (let second = 0; second <= 30; second++) for (const { save, times } of savers) times.push(await save());
  return savers.map(({ times }) => times.slice(1).sort((a, b) => a - b)[15]);
};
