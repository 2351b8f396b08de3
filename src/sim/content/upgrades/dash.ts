import { HEAVY_FORCE } from '../../core/hit';
import { seconds, TICK_SECONDS } from '../../core/math/scalar';
import { addHazard, PULL_REACH } from '../../systems/combat/hazards';
import { knockFrom } from '../../systems/combat/hits';
import { addCompanion } from '../../systems/mechs/companions';
import { defineFamily, defineUpgrade } from '../../systems/mechs/define';
import { spendFuel } from '../../systems/mechs/movement';
import { DECOY } from '../companions';
import {
  blast,
  cooled,
  hostileShotsNear,
  isWithin,
  launchMissiles,
  lob,
  MINE,
  MINE_SECONDS,
  nearestFoe,
  refuel,
  returnShot,
  strike,
} from '../verbs';
import { percent, points, raises, talent } from './kit';

const MOBILE = { gives: ['dash'], likes: ['fuel', 'dash'] } as const;

/** Upgrades of the dash, the boost and their fuel. */
export const DASH = defineFamily('dash', {
  servos: defineUpgrade({
    ...percent('common', 8, 3),
    stats(stats, amount) {
      stats.speed *= 1 + amount;
    },
  }),
  turbine: defineUpgrade({ ...percent('common', 35, 3), gives: ['fuel'], stats: raises('refuelScale') }),
  leanBurn: defineUpgrade({
    ...points('common', 5, 2),
    gives: ['fuel'],
    stats(stats, amount) {
      stats.dashFuel -= amount;
    },
  }),
  siphon: defineUpgrade({
    ...points('common', 12, 2),
    gives: ['fuel', 'kill'],
    on: { enemyKilled: (_, held) => refuel(held, held.amount) },
  }),
  ram: defineUpgrade({
    ...points('common', 90, 2),
    ...MOBILE,
    gives: ['dash', 'knock'],
    figures: { knock: 16 },
    hooks: {
      dashedInto(foe, held) {
        strike(held, foe, held.amount, HEAVY_FORCE);
        knockFrom(foe, held.mech, held.figures.knock);
      },
    },
  }),
  dashMine: defineUpgrade({
    ...points('common', 110, 2),
    ...MOBILE,
    gives: ['dash', 'blast'],
    figures: { radiusM: 2, mineSeconds: MINE_SECONDS },
    on: { dashStarted: (start, held) => lob(held, start, start, held.figures.radiusM, held.amount, MINE) },
  }),
  deflector: defineUpgrade({
    ...points('common', 90, 2),
    ...MOBILE,
    hooks: { dashedThrough: (shot, held) => returnShot(held, shot, held.amount) },
  }),
  momentum: defineUpgrade({
    ...percent('common', 40, 2),
    ...MOBILE,
    figures: { seconds: 4 },
    hooks: {
      dealing(hit, held) {
        if (isWithin(held, held.mech.dashTick, held.figures.seconds)) hit.bonus += held.amount;
      },
    },
  }),
  slipstream: defineUpgrade({
    ...points('uncommon', 55, 2),
    ...MOBILE,
    figures: { count: 3 },
    on: { dashEnded: (end, held) => launchMissiles(held, end, held.figures.count, held.amount) },
  }),
  timeSlip: defineUpgrade({
    ...percent('uncommon', 60),
    ...MOBILE,
    figures: { radiusM: 5 },
    on: {
      dashStarted(start, held) {
        for (const shot of hostileShotsNear(held, start, held.figures.radiusM)) {
          // Its range goes with its speed, so that it is gone as soon as it would have been.
          shot.speed *= 1 - held.amount;
          shot.rangeLeft *= 1 - held.amount;
        }
      },
    },
  }),
  afterimage: defineUpgrade({
    ...points('uncommon', 1.5, 2),
    ...MOBILE,
    figures: { gapSeconds: 6 },
    on: {
      dashStarted: (start, held) =>
        cooled(held, held.figures.gapSeconds) && addCompanion(held, DECOY, start, seconds(held.amount)),
    },
  }),
  undertow: defineUpgrade({
    ...points('uncommon', 1, 2),
    ...MOBILE,
    figures: { radiusM: 4.5 },
    on: {
      dashStarted(start, { world, mech, amount, figures, cause }) {
        const radius = figures.radiusM / PULL_REACH;
        addHazard(world, start, { kind: 'well', radius, ticks: seconds(amount), cause, hostile: mech.hostile, pull: 1.1 });
      },
    },
  }),
  strafingRun: defineUpgrade({
    ...points('uncommon', 55, 2),
    likes: ['fuel'],
    figures: { gapSeconds: 0.25, radiusM: 1.5, rangeM: 12 },
    everyTick(held) {
      const { mech, figures } = held;
      const target = (mech.boosting || mech.dashTicks > 0) && nearestFoe(held, mech, figures.rangeM);
      if (target && cooled(held, figures.gapSeconds)) lob(held, mech, target, figures.radiusM, held.amount);
    },
  }),
  riposte: defineUpgrade({
    ...points('rare', 2, 2),
    ...MOBILE,
    order: -1,
    hooks: {
      dealing(hit, held) {
        hit.direct ||= isWithin(held, held.mech.closeCallTick, held.amount);
      },
    },
  }),
  novaDash: defineUpgrade({
    ...talent(points('rare', 140)),
    ...MOBILE,
    gives: ['dash', 'blast'],
    figures: { radiusM: 3.5 },
    on: { dashEnded: (end, held) => blast(held, end, held.figures.radiusM, held.amount) },
  }),
  injection: defineUpgrade({
    ...talent(percent('rare', 30)),
    likes: ['fuel'],
    hooks: {
      dealing(hit, { mech, amount }) {
        hit.bonus += (amount * mech.build.fuel) / mech.loadout.stats.fuelMax;
      },
    },
  }),
  nitroFeed: defineUpgrade({
    ...percent('prototype', 40),
    likes: ['fuel'],
    figures: { fuelPerSecond: 18 },
    hooks: {
      aiming(bonuses, { mech, amount }) {
        if (!mech.fuelLocked) bonuses.rateScale += amount;
      },
      triggered(_, { world, mech, figures }) {
        if (!mech.fuelLocked) spendFuel(world, mech, figures.fuelPerSecond * TICK_SECONDS);
      },
    },
  }),
});
