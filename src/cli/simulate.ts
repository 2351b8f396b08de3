import { type FileHandle, open } from 'node:fs/promises';
import { type BotName, createBot } from '../bots/bot';
import { choice, idleCommand } from '../sim/core/command';
import { seconds, TICK_SECONDS } from '../sim/core/math/scalar';
import { CONTRACT_SECTORS } from '../sim/core/sector';
import { Game } from '../sim/game';
import { createRun, type RunOptions } from '../sim/newRun';
import { isAssisted, type RunView, shownAmount } from '../sim/view';
import { challengeQuery } from '../storage/challenge';
import { wrap } from '../storage/format';
import { LIMITS } from '../storage/limits';
import { type RunResult, resultOf } from '../storage/profile';
import { queryText } from '../storage/queryText';
import { Recorder } from '../storage/recording/recorder';
import { RECORDING } from '../storage/recording/recording';
import { loadHavok } from './havok';
import { messageOf, printable, UsageError } from './usage';

interface Options extends RunOptions {
  readonly bot: BotName;
  readonly sectors?: number;
  readonly maxTicks?: number;
  readonly events?: boolean;
  readonly record?: string;
}

/** Without `--max-ticks`, ends a run that is going nowhere, such as `idle` with `--invulnerable`. */
const STALLED_ROOM_MINUTES = 30;
const RETIRE = { ...idleCommand(), ...choice('retire') };
const LINES_A_WRITE = 2000;

export function scoreLine({ score, grade, assisted }: RunResult): string {
  return `score     ${score}, grade ${grade}${assisted ? ', assisted' : ''}`;
}

/** A run that began elsewhere, or with gear, says so in its link. */
function queryOf(run: RunView, { sector, room, boss, objective, give }: Options): string {
  const query = challengeQuery(run);
  for (const [name, value] of Object.entries({ sector, room, boss, objective, give })) if (value) query.set(name, String(value));
  return queryText(query);
}

function summary(game: Game, options: Options, limit: string): string {
  const { run, outcome, player } = game.view;
  const { mech } = run;
  return [
    `outcome   ${outcome}`,
    ...(outcome === 'stopped' ? [`limit     ${limit}`] : []),
    `seed      ${printable(run.seed)}`,
    `reached   sector ${run.sector}, room ${run.room}`,
    `time      ${run.tick} ticks (${(run.tick * TICK_SECONDS).toFixed(1)} s)`,
    `mech      hull ${shownAmount(mech, 'hull')}/${player.hpMax}, ${mech.parts} parts, ${run.tally.kills} kills`,
    `weapons   ${mech.weapons.map(({ id, level }) => `${id} Lv${level}`).join(', ')}`,
    scoreLine(resultOf(run) ?? { score: 0, grade: 'D', assisted: isAssisted(run) }),
    `challenge ?${queryOf(run, options)}`,
    `hash      ${game.hash()}`,
  ].join('\n');
}

/** The limit that ends the run on its next tick, if any. */
function limitAt({ game, limitReached }: Recorder, maxTicks: number | undefined): string | null {
  const { run, roomTick } = game.view;
  if (limitReached) return `a recording holds ${LIMITS[limitReached]} ${limitReached}`;
  if (maxTicks !== undefined) return run.tick + 1 >= maxTicks ? `--max-ticks ${maxTicks}` : null;
  return roomTick >= seconds(STALLED_ROOM_MINUTES * 60)
    ? `${STALLED_ROOM_MINUTES} minutes in one room; --max-ticks lifts it`
    : null;
}

async function replaceContents(file: FileHandle, text: string): Promise<void> {
  // A device or a pipe has nothing to cut, and refuses to.
  if ((await file.stat()).isFile()) await file.truncate();
  await file.writeFile(text);
  await file.close();
}

export async function simulate(options: Options): Promise<void> {
  const { events, record, maxTicks } = options;
  const run = createRun(options);
  const lastSector = options.sectors ?? Math.max(CONTRACT_SECTORS, run.sector);
  if (lastSector < run.sector) throw new UsageError(`--sectors must be ${run.sector} or more, since the run starts there`);
  const cannotWrite = (error: unknown): never => {
    throw new UsageError(`--record cannot write ${JSON.stringify(record)}: ${messageOf(error)}`);
  };
  // Appending proves that the file can be written without emptying it before there is a run to put there.
  const file = record === undefined ? null : await open(record, 'a').catch(cannotWrite);

  const bot = createBot(options.bot, lastSector);
  const game = new Game(await loadHavok(), run);
  const recorder = new Recorder(game, Date.now());
  const lines: string[] = [];
  let limit: string | null = null;
  const reason = (): string => limit ?? `--sectors ${lastSector}`;
  for (;;) {
    const { view } = game;
    for (const event of events ? view.events : []) {
      lines.push(
        `${JSON.stringify(event.type === 'runEnded' && event.outcome === 'stopped' ? { ...event, limit: reason() } : event)}\n`,
      );
    }
    if (lines.length > LINES_A_WRITE || view.outcome) {
      const failed = await new Promise((done) => process.stdout.write(lines.splice(0).join(''), done));
      // With the reader gone, only a recording is left to play on for.
      if (view.outcome || (failed && !file)) break;
    }
    limit = limitAt(recorder, maxTicks);
    recorder.step(limit ? RETIRE : bot(view));
  }
  if (file) await replaceContents(file, JSON.stringify(wrap(RECORDING, recorder.recording()))).catch(cannotWrite);
  if (!events) console.log(summary(game, options, reason()));
  game.dispose();
}
