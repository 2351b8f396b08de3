import { CONTENT } from './content/content';
import { type Build, FIRST_SYSTEM, LEVEL_MAX, SLOTS } from './core/build';
import type { Frozen } from './core/math/data';
import { hashData } from './core/math/hash';
import { at } from './core/math/lists';
import type { RunState } from './core/run';
import { isBossRoom, ROOMS_PER_SECTOR } from './core/sector';
import { dailySeed, dayOfSeed } from './core/seed';
import type { Content } from './core/world';
import { createBuild } from './systems/mechs/assembly';
import { addUpgrade, awardWeapon, SCRAP_NEW } from './systems/rewards/inventory';
import { PLAIN_OBJECTIVE, syllabusAt } from './systems/rooms/syllabus';

export interface RunOptions {
  seed: string;
  sector?: number;
  room?: number;
  boss?: string;
  frame?: string;
  weapon?: string;
  system?: string;
  /** What the first room asks, in place of what the seed has it ask. */
  objective?: string;
  /** Weapons, upgrades and a core system to start with. An id that comes again adds a level or a stack. */
  give?: readonly string[];
  threat?: number;
  invulnerable?: boolean;
}

/** Why a list of gear cannot be given. */
export type GiftFault = {
  readonly id: string;
  readonly limit?: number;
  readonly fault: 'unknown' | 'tooMany' | 'slotsFull' | 'twoSystems';
};

/** The list, or its first fault. */
export function checkGifts(ids: readonly string[]): string[] | GiftFault {
  const known = [...Object.keys(CONTENT.weapons), ...Object.keys(CONTENT.upgrades), ...Object.keys(CONTENT.systems)];
  const upgrades: Content['upgrades'] = CONTENT.upgrades;
  const gifts: string[] = [];
  for (const id of ids) {
    if (!known.includes(id)) return { id, fault: 'unknown' };
    if (id in CONTENT.systems && gifts.some((other) => other in CONTENT.systems && other !== id))
      return { id, fault: 'twoSystems' };
    gifts.push(id);
    const limit = upgrades[id]?.maxStacks ?? (id in CONTENT.systems ? 1 : LEVEL_MAX);
    if (gifts.filter((other) => other === id).length > limit) return { id, limit, fault: 'tooMany' };
    if (new Set(gifts.filter((other) => other in CONTENT.weapons)).size > SLOTS) return { id, limit: SLOTS, fault: 'slotsFull' };
  }
  return gifts;
}

/** Given weapons take the place of the usual one, and join one that was asked for by name while there is a slot. */
function buildFor({ frame = 'standard', weapon, system = FIRST_SYSTEM, give = [] }: RunOptions): Build {
  const given = give.filter((id) => id in CONTENT.weapons);
  const weapons = weapon && !given.includes(weapon) && new Set(given).size < SLOTS ? [weapon, ...given] : given;
  const build = createBuild(CONTENT, frame, weapons[0] ?? 'autocannon');
  for (const id of weapons.slice(1)) awardWeapon(CONTENT, build, id, SCRAP_NEW);
  for (const id of give) if (id in CONTENT.upgrades) addUpgrade(CONTENT, build, id);
  build.system = give.find((id) => id in CONTENT.systems) ?? system;
  build.slot = 0;
  return build;
}

/** What decides how a seed plays. */
export type RunTerms = Required<Pick<RunOptions, 'seed' | 'frame' | 'weapon' | 'system' | 'threat'>>;

export function termsOf({ seed, mech, issued, threat }: Frozen<RunState>): RunTerms {
  return { seed, frame: mech.frame, ...issued, threat };
}

/** A daily contract is its day's seed, with the gear that everyone has at first and no threat. */
export function dailyTerms(day: string): RunTerms {
  return termsOf(createRun({ seed: dailySeed(day) }));
}

/** The day whose daily contract this run is. Its seed on other terms is just a seed. */
export function dailyOf(run: Frozen<RunState>): string | undefined {
  const day = dayOfSeed(run.seed);
  return day && hashData(termsOf(run)) === hashData(dailyTerms(day)) ? day : undefined;
}

/** Whether a checkpoint is where a contract starts, with nothing given and nothing skipped. */
export function isContractStart(checkpoint: Frozen<RunState>): boolean {
  return hashData(checkpoint) === hashData(createRun(termsOf(checkpoint)));
}

export function createRun(options: RunOptions): RunState {
  const room = options.room ?? (options.boss ? ROOMS_PER_SECTOR : 1);
  const stop = { sector: options.sector ?? 1, room };
  const mech = buildFor(options);
  const objective = options.objective ?? syllabusAt(CONTENT, options.seed, stop).lesson.objective ?? PLAIN_OBJECTIVE;
  return {
    seed: options.seed,
    threat: options.threat ?? 0,
    invulnerable: options.invulnerable ?? false,
    tick: 0,
    ...stop,
    ...(isBossRoom(stop) ? { kind: 'boss', objective: 'boss' } : { kind: 'combat', objective }),
    terms: null,
    mech,
    issued: { weapon: at(mech.weapons, 0).id, system: mech.system },
    assists: { damage: 100, speed: 100 },
    lastBossType: null,
    bossesMet: {},
    forcedBoss: options.boss ?? null,
    pity: 0,
    contractWon: false,
    wonRoom: null,
    tally: { kills: 0, bosses: 0, dealt: {}, taken: {}, lastHit: null, assists: { damage: 100, speed: 100 } },
    scored: { score: 0, merit: 0, count: 0, rooms: [] },
    deeds: {},
  };
}
