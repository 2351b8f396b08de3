import * as v from 'valibot';
import { BOSSES } from '../../sim/bosses/catalog';
import { ATTACK_NAMES } from '../../sim/enemies/definition';
import { keysOf } from '../../sim/math/lists';
import { FRAMES } from '../../sim/mech/mech';
import { RESOURCES } from '../../sim/mech/resources';
import { UPGRADES } from '../../sim/rewards/upgrades';
import { BOSS_ROOM, MIN_ASSIST_PERCENT, ROOM_KINDS, type RunState } from '../../sim/run/state';
import { MAX_THREAT } from '../../sim/run/threat';
import { WEAPONS } from '../../sim/weapons/catalog';
import { LEVEL_MAX, SLOTS } from '../../sim/weapons/inventory';
import { text, whole } from '../format';

const HUGE = 1e12;
export const COUNT = whole(0, HUGE);
/** Folding case and compatibility forms can lengthen a seed of 64 characters many times over. */
export const SEED = text(2048);
const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(HUGE));
const maximum = v.pipe(v.number(), v.minValue(1), v.maxValue(HUGE));
const bossType = v.nullable(v.picklist(keysOf(BOSSES)));
const ASSISTS = v.object({ damage: whole(MIN_ASSIST_PERCENT, 100), speed: whole(MIN_ASSIST_PERCENT, 100) });
const damageBySource = v.pipe(v.record(text(40), amount), v.maxEntries(200));
const hasUniqueIds = (items: readonly { id: string }[]): boolean => new Set(items.map(({ id }) => id)).size === items.length;

const MECH = v.pipe(
  v.object({
    frame: v.picklist(keysOf(FRAMES)),
    hull: amount,
    hullMax: maximum,
    armor: amount,
    armorMax: maximum,
    fuel: amount,
    fuelMax: maximum,
    parts: COUNT,
    weapons: v.pipe(
      v.array(v.object({ id: v.picklist(keysOf(WEAPONS)), level: whole(1, LEVEL_MAX) })),
      v.minLength(1),
      v.maxLength(SLOTS),
    ),
    slot: whole(0, SLOTS - 1),
    upgrades: v.array(v.object({ id: v.picklist(keysOf(UPGRADES)), stacks: whole(1, 5) })),
  }),
  v.check(
    (mech) =>
      mech.slot < mech.weapons.length &&
      hasUniqueIds(mech.weapons) &&
      hasUniqueIds(mech.upgrades) &&
      RESOURCES.every((resource) => mech[resource] <= mech[`${resource}Max`]),
  ),
);

export const RUN_STATE: v.GenericSchema<unknown, RunState> = v.pipe(
  v.object({
    seed: SEED,
    threat: whole(0, MAX_THREAT),
    invulnerable: v.boolean(),
    tick: COUNT,
    sector: whole(1, 100_000),
    room: whole(1, BOSS_ROOM),
    kind: v.picklist(ROOM_KINDS),
    mech: MECH,
    assists: ASSISTS,
    lastLayout: v.nullable(text(200)),
    lastBossType: bossType,
    forcedBoss: bossType,
    pity: COUNT,
    secondWindSector: COUNT,
    contractWon: v.boolean(),
    tally: v.object({
      kills: COUNT,
      bosses: COUNT,
      dealt: damageBySource,
      taken: damageBySource,
      lastHit: v.nullable(v.object({ source: text(40), attack: v.picklist(ATTACK_NAMES) })),
      assists: ASSISTS,
    }),
  }),
  v.check((run) => (run.kind === 'boss') === (run.room === BOSS_ROOM)),
);
