import { type FileHandle, open } from 'node:fs/promises';
import { BOT_NAMES, createBot } from '../bots/bot';
import { BOSSES } from '../sim/bosses/catalog';
import { choice, idleCommand } from '../sim/command';
import { keysOf } from '../sim/math/lists';
import { seconds, TICK_SECONDS } from '../sim/math/scalar';
import { FRAMES } from '../sim/mech/mech';
import { shownAmount } from '../sim/mech/resources';
import { Game } from '../sim/run/game';
import { BOSS_ROOM, CONTRACT_SECTORS, createRun, MAX_START_SECTOR, type RunState } from '../sim/run/state';
import { MAX_THREAT } from '../sim/run/threat';
import { WEAPONS } from '../sim/weapons/catalog';
import { wrap } from '../storage/format';
import { Recorder } from '../storage/recording/recorder';
import { MAX_REPLAY_TICKS, RECORDING } from '../storage/recording/recording';
import { Flags, messageOf, UsageError } from './flags';
import { loadHavok } from './havok';

/** Without `--max-ticks`, ends a run that is going nowhere, such as `idle` with `--invulnerable`. */
const STALLED_ROOM_TICKS = seconds(30 * 60);
const RETIRE = { ...idleCommand(), ...choice('retire') };

function readRun(flags: Flags): RunState {
  return createRun({
    seed: flags.seed('seed') ?? 'tenth-gate',
    sector: flags.whole('sector', 1, MAX_START_SECTOR),
    room: flags.whole('room', 1, BOSS_ROOM),
    boss: flags.oneOf('boss', keysOf(BOSSES)),
    frame: flags.oneOf('frame', keysOf(FRAMES)),
    weapon: flags.oneOf('weapon', keysOf(WEAPONS)),
    threat: flags.whole('threat', 0, MAX_THREAT),
    invulnerable: flags.has('invulnerable'),
  });
}

function summary(game: Game): string {
  const { run, outcome } = game.world;
  const { mech } = run;
  return [
    `outcome   ${outcome}`,
    `seed      ${run.seed}`,
    `reached   sector ${run.sector}, room ${run.room}`,
    `time      ${run.tick} ticks (${(run.tick * TICK_SECONDS).toFixed(1)} s)`,
    `mech      hull ${shownAmount(mech, 'hull')}/${mech.hullMax}, ${mech.parts} parts, ${run.tally.kills} kills`,
    `weapons   ${mech.weapons.map(({ id, level }) => `${id} Lv${level}`).join(', ')}`,
    `hash      ${game.hash()}`,
  ].join('\n');
}

async function openRecordFile(path: string | undefined): Promise<FileHandle | null> {
  if (path === undefined) return null;
  // Appending proves that the file can be written without emptying it before there is a run to put there.
  return open(path, 'a').catch((error: unknown) => {
    throw new UsageError(`--record cannot write ${JSON.stringify(path)}: ${messageOf(error)}`);
  });
}

export async function simulate(args: string[]): Promise<number> {
  const values = ['seed', 'bot', 'sector', 'room', 'boss', 'sectors', 'max-ticks', 'record', 'frame', 'weapon', 'threat'];
  const flags = new Flags(args, {
    ...Object.fromEntries(values.map((name) => [name, 'value'])),
    invulnerable: 'switch',
    events: 'switch',
  });
  const run = readRun(flags);
  const lastSector = flags.whole('sectors', run.sector, MAX_START_SECTOR) ?? Math.max(CONTRACT_SECTORS, run.sector);
  const bot = createBot(flags.oneOf('bot', BOT_NAMES) ?? 'expert', lastSector);
  const maxTicks = flags.whole('max-ticks', 1, Number.MAX_SAFE_INTEGER);
  const file = await openRecordFile(flags.text('record'));
  const tickLimit = Math.min(maxTicks ?? Infinity, file ? MAX_REPLAY_TICKS : Infinity);

  const game = new Game(await loadHavok(), run);
  const recorder = new Recorder(game, Date.now());
  const lines: string[] = [];
  for (;;) {
    if (flags.has('events')) for (const event of game.events) lines.push(`${JSON.stringify(event)}\n`);
    const { world } = game;
    if (lines.length > 2000 || world.outcome) await new Promise((done) => process.stdout.write(lines.splice(0).join(''), done));
    if (world.outcome) break;
    const timeUp = world.run.tick + 1 >= tickLimit || (maxTicks === undefined && world.roomTick >= STALLED_ROOM_TICKS);
    recorder.step(timeUp ? RETIRE : bot(world));
  }
  if (!flags.has('events')) console.log(summary(game));
  await file?.truncate();
  await file?.writeFile(JSON.stringify(wrap(RECORDING, recorder.recording())));
  await file?.close();
  game.dispose();
  return 0;
}
