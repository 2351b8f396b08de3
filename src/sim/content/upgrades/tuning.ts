import { defineUpgrade } from '../../systems/mechs/assembly';
import { percent, points, raises } from './kit';

/** Upgrades that change a figure. */
export const TUNING = {
  hotLoads: defineUpgrade({ ...percent(10, 5), stats: raises('damageScale') }),
  autoloader: defineUpgrade({ ...percent(10, 5), stats: raises('rateScale') }),
  servos: defineUpgrade({
    ...percent(7, 3),
    stats(stats, amount) {
      stats.speed *= 1 + amount;
    },
  }),
  longBarrel: defineUpgrade({ ...percent(20, 2), likes: ['close'], stats: raises('rangeScale') }),
  turbine: defineUpgrade({ ...percent(35, 3), gives: ['fuel'], stats: raises('refuelScale') }),
  leanBurn: defineUpgrade({
    ...points(5, 2),
    gives: ['fuel'],
    stats(stats, amount) {
      stats.dashFuel -= amount;
    },
  }),
  wideBlast: defineUpgrade({ ...percent(20, 2), needs: 'blast', stats: raises('blastScale') }),
  heavyRounds: defineUpgrade({ ...percent(60, 2), gives: ['knock'], likes: ['knock'], stats: raises('knockScale') }),
  ablative: defineUpgrade({
    ...percent(7, 3),
    hooks: {
      taking(hit, { amount }) {
        hit.amount *= 1 - amount;
      },
    },
  }),
  ricochet: defineUpgrade({ ...points(1, 2), needs: 'projectile', stats: raises('bounces') }),
  piercing: defineUpgrade({ ...points(1, 2), needs: 'solidShot', stats: raises('pierce') }),
};
