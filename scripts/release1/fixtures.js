// Has release 1 write recordings of every weapon, upgrade, frame and boss, and a save in every phase of a room.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBot } from '#release/bots/bot';
import { loadHavok } from '#release/cli/havok';
import { choice, idleCommand } from '#release/sim/command';
import { UPGRADES } from '#release/sim/rewards/upgrades';
import { Game } from '#release/sim/run/game';
import { createRun } from '#release/sim/run/state';
import { WEAPONS } from '#release/sim/weapons/catalog';
import { wrap } from '#release/storage/format';
import { progressOf } from '#release/storage/profile';
import { Recorder } from '#release/storage/recording/recorder';
import { RECORDING } from '#release/storage/recording/recording';
import { Vault } from '#release/storage/vault';

const havok = await loadHavok();
const write = (name, data) => writeFileSync(join(process.argv[2], `${name}.json`), `${JSON.stringify(data)}\n`);
const weaponIds = Object.keys(WEAPONS);
let startedAt = Date.UTC(2026, 10, 1);

function play({ mech = {}, kind, bot = createBot('expert', 9), ...options }, stop) {
  const run = createRun(options);
  Object.assign(run, kind && { kind });
  Object.assign(run.mech, mech);
  startedAt += 3_600_000;
  const recorder = new Recorder(new Game(havok, run), startedAt);
  while (!recorder.game.world.outcome && !stop(recorder.game.world)) recorder.step(bot(recorder.game.world));
  const recording = recorder.recording();
  recorder.game.dispose();
  return recording;
}

weaponIds.forEach((id, i) => {
  const upgrades = Object.entries(UPGRADES)
    .filter((_, n) => n % 4 === i % 4 || n % 5 === i % 5)
    .map(([upgrade, { maxStacks }]) => ({ id: upgrade, stacks: i % 2 ? maxStacks : 1 }));
  const weapons = [{ id, level: i % 2 ? 5 : 3 }];
  if (i % 3 === 0) weapons.push({ id: weaponIds[(i + 5) % weaponIds.length], level: 1 });
  const terms = {
    seed: `release-1 ${id}`.toLowerCase(),
    sector: 2,
    room: 9,
    kind: 'elite',
    threat: i % 6,
    frame: ['standard', 'light', 'heavy'][i % 3],
    boss: ['TURRET', 'CHASER', 'CARRIER'][Math.floor(i / 4)],
    bot: createBot(i % 2 ? 'novice' : 'regular', 2),
    mech: { weapons, upgrades: i % 3 ? upgrades : upgrades.toReversed(), hull: 300, hullMax: 300 },
  };
  write(
    `weapon-${id}`,
    wrap(
      RECORDING,
      play(terms, () => false),
    ),
  );
});

/** The expert, but for one choice on the first tick that `when` holds. */
function choosing(when, made) {
  const bot = createBot('expert', 9);
  let done = false;
  return (world) => {
    if (done || !when(world)) return bot(world);
    done = true;
    return { ...idleCommand(), ...made };
  };
}

const strong = { weapons: [{ id: 'railgun', level: 4 }], upgrades: [{ id: 'secondWind', stacks: 1 }], hull: 60, parts: 70 };
const atBoss = { room: 10, mech: strong };
const bossRoom = (test) => (world) => world.boss && test(world);
const SAVES = {
  entering: [{}, ({ run }) => run.room === 2],
  fight: [{}, ({ run, roomTick }) => run.room === 3 && roomTick === 400],
  offer: [{}, ({ run, ticksSinceClear }) => run.room === 2 && ticksSinceClear === 30],
  rerolled: [{ room: 4, mech: strong, bot: choosing(({ offer }) => offer, choice('reroll')) }, ({ offer }) => offer?.rerolls],
  'card-taken': [{}, ({ run, phase }) => run.room === 2 && phase === 'exits'],
  workshop: [{ room: 5, kind: 'workshop', mech: strong }, ({ events }) => events.some(({ type }) => type === 'purchased')],
  'boss-fight': [atBoss, bossRoom(({ roomTick }) => roomTick === 600)],
  'boss-falling': [atBoss, bossRoom(({ ticksSinceBeaten }) => ticksSinceBeaten === 10)],
  'boss-offer': [atBoss, bossRoom(({ offer }) => offer)],
  'boss-card-taken': [atBoss, bossRoom(({ phase }) => phase === 'exits')],
  victory: [{ sector: 3, room: 11, mech: strong }, ({ atVictory }) => atVictory],
  endless: [{ sector: 3, room: 11, mech: strong }, ({ run, roomTick }) => run.sector === 4 && roomTick === 100],
};
const saves = Object.entries(SAVES).map(([name, [terms, stop]]) => {
  const save = play({ seed: `release-1 ${name}`, ...terms }, stop);
  if (save.outcome) throw new Error(`The run for "${name}" ended too soon`);
  write(`save-${name}`, wrap(RECORDING, save));
  return [name, save];
});

const [expert, idle] = [createBot('expert', 9), createBot('idle')];
const winner = { seed: 'release-1 won', sector: 3, room: 11, mech: strong };
const endlessDeath = play({ ...winner, bot: (world) => (world.run.sector > 3 ? idle : expert)(world) }, () => false);
write('endless-death', wrap(RECORDING, endlessDeath));

const entries = new Map();
const vault = new Vault({
  get: async (key) => entries.get(key),
  update: async (key, change) => void entries.set(key, change(entries.get(key))),
  delete: async (key) => void entries.delete(key),
});
await vault.saveRun(endlessDeath);
await vault.addToProfile({ ...progressOf(endlessDeath.final, true), seen: ['railgun', 'TURRET'] });
await vault.changeSettings({ shake: 25, keys: { ...vault.settings.keys, previous: 'KeyR', dash: 'KeyJ' } });
await vault.saveRun(new Map(saves).get('boss-card-taken'));
write('database', Object.fromEntries(entries));
