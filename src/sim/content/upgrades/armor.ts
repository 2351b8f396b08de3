import type { Fighter } from '../../core/fighter';
import { HEAVY_FORCE } from '../../core/hit';
import { cos, DEGREES, seconds } from '../../core/math/scalar';
import { isInCone } from '../../core/targeting';
import type { Held } from '../../core/world';
import { announceBeam, foesOf } from '../../systems/combat/sides';
import { report } from '../../systems/hooks';
import { addCharge } from '../../systems/mechs/coreSystem';
import { defineFamily, defineUpgrade } from '../../systems/mechs/define';
import { afflict, blast, cooled, destroyShot, hostileShotsNear, raiseBarrier, strike } from '../verbs';
import { percent, points, talent, wait } from './kit';

/** No prototype takes the maximum hull under this. */
export const LEAST_HULL = 10;

function attackerOf({ world, mech }: Pick<Held, 'world' | 'mech'>, unit: number): Fighter | undefined {
  return foesOf(world, mech).find(({ id }) => id === unit);
}

/** Upgrades that take hits, and answer them. */
export const ARMOR = defineFamily('armor', {
  ablative: defineUpgrade({
    ...percent('common', 7, 3),
    hooks: {
      taking(hit, { amount }) {
        hit.amount *= 1 - amount;
      },
    },
  }),
  reactive: defineUpgrade({
    ...points('common', 110, 2),
    gives: ['blast', 'armorBreak'],
    figures: { radiusM: 5.5 },
    on: {
      playerHit(hit, held) {
        if (hit.armorBefore <= 0 || hit.armor > 0) return;
        const radius = blast(held, held.mech, held.figures.radiusM, held.amount, HEAVY_FORCE);
        for (const shot of hostileShotsNear(held, held.mech, radius)) destroyShot(held, shot);
      },
    },
  }),
  thornPlating: defineUpgrade({
    ...points('common', 60, 2),
    gives: ['stagger'],
    on: {
      playerHit({ unit }, held) {
        const attacker = attackerOf(held, unit);
        if (!attacker) return;
        announceBeam(held.world, 'rail', held.mech, attacker);
        strike(held, attacker, held.amount, HEAVY_FORCE);
      },
    },
  }),
  glacis: defineUpgrade({
    ...percent('common', 15, 2),
    figures: { degrees: 35 },
    hooks: {
      taking(hit, held) {
        const { mech, figures } = held;
        const attacker = attackerOf(held, hit.cause.unit);
        if (attacker && isInCone(mech, mech.facing, attacker, cos(figures.degrees * DEGREES))) hit.amount *= 1 - held.amount;
      },
    },
  }),
  crumpleZone: defineUpgrade({
    ...points('uncommon', 1, 2),
    gives: ['armorBreak'],
    order: 1,
    hooks: {
      taking(hit, { mech }) {
        if (mech.build.armor > 0) hit.amount = Math.min(hit.amount, mech.build.armor);
      },
    },
    on: {
      playerHit: (hit, held) =>
        hit.armorBefore > 0 && hit.armor === 0 && afflict(held, held.mech, 'phased', 1, seconds(held.amount)),
    },
  }),
  mercyField: defineUpgrade({
    ...points('uncommon', 0.6, 2),
    on: { playerHit: (_, held) => afflict(held, held.mech, 'phased', 1, seconds(held.amount)) },
  }),
  kineticShield: defineUpgrade({
    ...wait('rare', 15),
    likes: ['stagger'],
    hooks: { staggered: (_, held) => !held.mech.status('barrier') && cooled(held, held.amount) && raiseBarrier(held, 1) },
  }),
  deadWeight: defineUpgrade({
    ...percent('common', 3, 2),
    figures: { armor: 10 },
    hooks: {
      dealing(hit, { mech, amount, figures }) {
        hit.bonus += (amount * mech.build.armor) / figures.armor;
      },
    },
  }),
  painEngine: defineUpgrade({
    ...percent('common', 25, 2),
    on: { playerHit: (_, { world, mech, amount }) => addCharge(world, mech, amount) },
  }),
  digIn: defineUpgrade({
    ...points('uncommon', 1, 2),
    figures: { seconds: 1, gapSeconds: 8 },
    everyTick(held) {
      const { mech, figures } = held;
      if (mech.stillTicks >= seconds(figures.seconds) && !mech.status('barrier') && cooled(held, figures.gapSeconds))
        raiseBarrier(held, held.amount);
    },
  }),
  secondWind: defineUpgrade({
    ...talent(points('rare', 3)),
    memory: { spentInSector: 0 },
    hooks: {
      falling({ hullBefore }, held) {
        const { world, mech } = held;
        const { sector, tick } = world.run;
        if (held.memory.spentInSector === sector) return;
        held.memory.spentInSector = sector;
        mech.hp = Math.min(1, hullBefore);
        raiseBarrier(held, held.amount);
        report(world, mech, { tick, type: 'fatalHitSurvived', x: mech.x, z: mech.z });
      },
    },
  }),
  aegis: defineUpgrade({ ...talent(points('rare', 1)), hooks: { entered: (_, held) => raiseBarrier(held, held.amount) } }),
  redline: defineUpgrade({
    ...talent(percent('rare', 70)),
    likes: ['armorBreak'],
    hooks: {
      dealing(hit, { mech, amount }) {
        if (mech.build.armor <= 0) hit.bonus += amount;
      },
    },
  }),
  glassCannon: defineUpgrade({
    ...percent('prototype', 100),
    figures: { hull: 50 },
    stats(stats, _, { hull }) {
      stats.hullMax = Math.max(Math.min(stats.hullMax, LEAST_HULL), stats.hullMax - hull);
    },
    hooks: {
      dealing(hit, { amount }) {
        hit.bonus += amount;
      },
    },
  }),
  juggernaut: defineUpgrade({
    ...percent('prototype', 45),
    figures: { slowPercent: 15 },
    stats(stats, _, { slowPercent }) {
      stats.speed *= 1 - slowPercent / 100;
      stats.dashFuel *= 2;
    },
    hooks: {
      taking(hit, { amount }) {
        hit.amount *= 1 - amount;
      },
    },
  }),
});
