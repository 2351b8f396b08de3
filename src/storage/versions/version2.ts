// Version 2 of each format, as changes to version 1. It imports no rule, id or limit of the game's.
// Ids are any text here; whether this build knows them is a later check, which tells a newer file from a damaged one.
import * as v from 'valibot';
import { between, hasUniqueIds, text, whole } from './fields';
import {
  AMOUNT,
  COUNT,
  HASH,
  HISTORY_ENTRY_1,
  KEY,
  OUTCOME,
  PROFILE_1,
  RUN_1,
  RUN_FIELDS_1,
  SETTINGS_1,
  TALLY_1,
  TIMESTAMP,
} from './version1';

const ID = v.pipe(text(40), v.regex(/^[\w:-]*$/));
const REFIT = between(-1e12, 1e12);
const METRES = between(-100, 100);

const MECH = v.pipe(
  v.object({
    frame: ID,
    hull: AMOUNT,
    armor: AMOUNT,
    fuel: AMOUNT,
    refits: v.object({ hull: REFIT, armor: REFIT, fuel: REFIT }),
    parts: COUNT,
    weapons: v.pipe(v.array(v.object({ id: ID, level: whole(1, 5) })), v.minLength(1), v.maxLength(4)),
    slot: whole(0, 3),
    upgrades: v.array(v.object({ id: ID, stacks: whole(1, 5) })),
    system: ID,
    charge: between(0, 1),
    synergies: v.array(ID),
    memory: v.record(ID, v.record(ID, between(-1e12, 1e12))),
  }),
  v.check((mech) => mech.slot < mech.weapons.length && hasUniqueIds(mech.weapons) && hasUniqueIds(mech.upgrades)),
);

const CARD = v.variant('kind', [
  v.object({ kind: v.literal('basic'), id: v.picklist(['hull', 'armor', 'fuel']), odds: between(0, 1) }),
  v.object({
    kind: v.picklist(['upgrade', 'weapon', 'system', 'newRare', 'upgradeWeapon', 'overclock']),
    id: ID,
    odds: between(0, 1),
  }),
]);
const OFFER = v.object({ kind: v.picklist(['room', 'boss']), cards: v.pipe(v.array(CARD), v.length(3)), rerolls: COUNT });

const RUN_2 = v.pipe(
  v.object({
    ...v.omit(v.object(RUN_FIELDS_1), ['lastLayout']).entries,
    kind: v.picklist(['combat', 'elite', 'armory', 'repair', 'workshop', 'market', 'wager', 'boss']),
    objective: ID,
    terms: v.nullable(ID),
    issued: v.object({ weapon: ID, system: ID }),
    scored: v.object({
      score: COUNT,
      merit: COUNT,
      count: COUNT,
      rooms: v.pipe(v.array(v.strictTuple([whole(1, 33), COUNT, whole(0, 1000)])), v.maxLength(33)),
    }),
    deeds: v.record(ID, COUNT),
    threat: whole(0, 100),
    lastBossType: v.nullable(ID),
    bossesMet: v.record(ID, COUNT),
    forcedBoss: v.nullable(ID),
    mech: MECH,
    wonRoom: v.nullable(v.object({ offer: v.nullable(OFFER), atVictory: v.boolean(), x: METRES, z: METRES })),
    tally: v.object({ ...TALLY_1.entries, lastHit: v.nullable(v.object({ source: ID, attack: ID })) }),
  }),
  v.check((run) => [run.kind, run.objective].every((id) => (id === 'boss') === (run.room === 11))),
);

const PLAY = { ticks: COUNT, commands: v.array(v.string()), hash: HASH };

export const ROOM_2 = v.variant('rules', [
  v.object({ rules: v.literal(1), checkpoint: RUN_1, ...PLAY }),
  v.object({ rules: v.literal(2), checkpoint: RUN_2, ...PLAY }),
]);

export const RECORDING_2 = v.object({
  startedAt: TIMESTAMP,
  outcome: OUTCOME,
  final: RUN_2,
  challenge: v.optional(
    v.object({
      score: whole(0, 3e12),
      assisted: v.boolean(),
      seconds: v.pipe(v.array(COUNT), v.maxLength(33)),
      recording: v.nullable(ID),
    }),
  ),
  rooms: v.pipe(v.array(ROOM_2), v.minLength(1)),
});

const RESULT = v.object({ score: COUNT, grade: v.picklist(['S', 'A', 'B', 'C', 'D']), assisted: v.boolean() });

export const PROFILE_2 = v.object({
  ...PROFILE_1.entries,
  /** Newest first. */
  history: v.array(
    v.object({
      ...HISTORY_ENTRY_1.entries,
      contractWon: v.boolean(),
      result: v.nullable(RESULT),
      /** An entry that release 1 made has none. */
      terms: v.optional(v.object({ frame: ID, threat: COUNT, isDaily: v.boolean() })),
    }),
  ),
  threatWon: whole(-1, 100),
  /** The ids of what licences have unlocked. */
  licences: v.array(ID),
  /** The best of each `frame:ID`, `threat:N` and `daily:DAY`. */
  scores: v.record(ID, RESULT),
  /** The fastest rematch with each boss, and its fight as a recording's room. */
  rematches: v.record(ID, v.object({ ticks: COUNT, room: ROOM_2 })),
});

export const SETTINGS_2 = v.object({
  ...SETTINGS_1.entries,
  hangar: v.object({ frame: ID, weapon: ID, system: ID, paint: ID }),
  /** The threat level last picked in the hangar. */
  threat: v.optional(COUNT),
  /** Red unless it is given. */
  enemyColor: v.optional(v.picklist(['red', 'yellow', 'blue'])),
  keys: v.object({
    ...SETTINGS_1.entries.keys.entries,
    aimUp: KEY,
    aimLeft: KEY,
    aimDown: KEY,
    aimRight: KEY,
    again: KEY,
    fold: KEY,
    system: KEY,
  }),
});
