// Version 1 of each format, as release 1 wrote it. Nothing here may change, and so it imports no rule, id or limit.
import * as v from 'valibot';
import { between, hasUniqueIds, text, whole } from './fields';

export const COUNT = whole(0, 1e12);
export const TIMESTAMP = whole(0, 8e15);
/** Folding case and compatibility forms can lengthen a seed of 64 characters many times over. */
const SEED = text(2048);
export const AMOUNT = between(0, 1e12);
export const OUTCOME = v.nullable(v.picklist(['won', 'died', 'stopped']));
export const HASH = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));
export const KEY = text(40);

const words = (list: string): v.GenericSchema<unknown, string> => v.picklist(list.split(/\s+/));
const WEAPON = words(`autocannon scattergun pulseLaser rocketPod flamer mineLayer flak railgun arcCoil seekerSwarm pileBunker
  gravityMortar`);
const UPGRADE = words(`hotLoads autoloader servos longBarrel turbine leanBurn wideBlast heavyRounds ablative ricochet piercing ram
  reactive siphon incendiary cryo chainReaction shrapnel dashMine afterburner deflector brace quickdraw momentum executioner
  staticCharge wrecker pointBlank tailGun thermalShock twinLink secondWind aegis wingman novaDash redline injection nanoforge`);
const ATTACK = words('volley dash bump deploy shot lunge blast shell shockwave mend');
const BOSS = v.nullable(words('TURRET CHASER CARRIER'));
const ASSISTS = v.object({ damage: whole(25, 100), speed: whole(25, 100) });
const DAMAGE_BY_SOURCE = v.pipe(v.record(text(40), AMOUNT), v.maxEntries(200));

const MECH = v.pipe(
  v.object({
    frame: words('standard light heavy'),
    hull: AMOUNT,
    hullMax: between(1, 1e12),
    armor: AMOUNT,
    armorMax: between(1, 1e12),
    fuel: AMOUNT,
    fuelMax: between(1, 1e12),
    parts: COUNT,
    weapons: v.pipe(v.array(v.object({ id: WEAPON, level: whole(1, 5) })), v.minLength(1), v.maxLength(4)),
    slot: whole(0, 3),
    upgrades: v.array(v.object({ id: UPGRADE, stacks: whole(1, 5) })),
  }),
  v.check((mech) => mech.slot < mech.weapons.length && hasUniqueIds(mech.weapons) && hasUniqueIds(mech.upgrades)),
  v.check((mech) => mech.hull <= mech.hullMax && mech.armor <= mech.armorMax && mech.fuel <= mech.fuelMax),
);

export const TALLY_1 = v.object({
  kills: COUNT,
  bosses: COUNT,
  dealt: DAMAGE_BY_SOURCE,
  taken: DAMAGE_BY_SOURCE,
  lastHit: v.nullable(v.object({ source: text(40), attack: ATTACK })),
  assists: ASSISTS,
});

export const RUN_FIELDS_1 = {
  seed: SEED,
  threat: whole(0, 5),
  invulnerable: v.boolean(),
  tick: COUNT,
  sector: whole(1, 100_000),
  room: whole(1, 11),
  kind: v.picklist(['combat', 'elite', 'armory', 'workshop', 'boss']),
  assists: ASSISTS,
  lastLayout: v.nullable(text(200)),
  lastBossType: BOSS,
  forcedBoss: BOSS,
  pity: COUNT,
  contractWon: v.boolean(),
};

export const RUN_1 = v.pipe(
  v.object({ ...RUN_FIELDS_1, mech: MECH, secondWindSector: COUNT, tally: TALLY_1 }),
  v.check((run) => (run.kind === 'boss') === (run.room === 11)),
);

export const RECORDING_1 = v.object({
  startedAt: TIMESTAMP,
  outcome: OUTCOME,
  final: RUN_1,
  rooms: v.pipe(v.array(v.object({ checkpoint: RUN_1, ticks: COUNT, commands: v.string(), hash: HASH })), v.minLength(1)),
});

export const HISTORY_ENTRY_1 = v.object({
  id: text(40),
  startedAt: TIMESTAMP,
  seed: SEED,
  outcome: OUTCOME,
  sector: COUNT,
  room: COUNT,
  ticks: COUNT,
  imported: v.boolean(),
});

export const PROFILE_1 = v.object({
  history: v.array(HISTORY_ENTRY_1),
  /** The ids of the weapons, upgrades, enemies and bosses met. */
  seen: v.array(text(40)),
  bests: v.object({ depth: COUNT, kills: COUNT, bosses: COUNT, winTicks: v.nullable(COUNT) }),
  /** The highest threat level at which a contract was won, or -1. */
  threatWon: whole(-1, 5),
});

/** `auto` follows the system. */
const TRISTATE = v.picklist(['auto', 'on', 'off']);

export const SETTINGS_1 = v.object({
  language: v.picklist(['auto', 'en', 'zh-TW']),
  textSize: whole(100, 130),
  quality: v.picklist(['auto', 'high', 'medium', 'low']),
  shake: whole(0, 100),
  reducedMotion: TRISTATE,
  reducedFlashes: TRISTATE,
  effectsVolume: whole(0, 100),
  musicVolume: whole(0, 100),
  confirmRoomCards: v.boolean(),
  autoFire: v.boolean(),
  stickSize: whole(50, 200),
  leftHanded: v.boolean(),
  vibration: v.boolean(),
  gameSpeed: whole(25, 100),
  damageTaken: whole(25, 100),
  /** `KeyboardEvent.code` values: places on the keyboard, whatever is printed on them. */
  keys: v.object({ up: KEY, left: KEY, down: KEY, right: KEY, dash: KEY, previous: KEY, next: KEY, pause: KEY }),
});

/** The documents inside carry their own versions. */
export const BACKUP_1 = v.object({
  settings: v.unknown(),
  profile: v.unknown(),
  save: v.unknown(),
  recordings: v.array(v.unknown()),
  damaged: v.array(v.string()),
});
