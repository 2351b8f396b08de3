import { seconds } from '../../core/math/scalar';
import { pointAt } from '../../core/math/vector';
import type { Bullet } from '../../core/pattern';
import { shotKind, shotStats } from '../../core/shot';
import { nearestOf } from '../../core/targeting';
import { foesOf } from '../../systems/combat/sides';
import { defineUpgrade } from '../../systems/mechs/assembly';
import { fireIfReady } from '../../systems/mechs/firing';
import { restore } from '../../systems/mechs/loadout';
import { blastFrom, percent, points, raiseBarrier, shootFrom, talent } from './kit';

const WINGMAN_SHOT: Bullet = { kind: shotKind('tracer'), stats: shotStats({ speed: 30, range: 14, knock: 1 }) };

/** Core talents, from MECH OVERCLOCK. */
export const TALENTS = {
  twinLink: defineUpgrade({
    ...talent(percent(35, 1)),
    needs: 'twoWeapons',
    hooks: {
      triggered(_, { world, mech, amount }) {
        const { slot, weapons } = mech.build;
        if (weapons.length > 1) fireIfReady(world, mech, (slot + 1) % weapons.length, amount);
      },
    },
  }),
  secondWind: defineUpgrade({
    ...talent(points(3, 1)),
    memory: { spentInSector: 0 },
    hooks: {
      falling({ hullBefore }, held) {
        const { sector } = held.world.run;
        if (held.memory.spentInSector === sector) return;
        held.memory.spentInSector = sector;
        held.mech.hp = Math.min(1, hullBefore);
        raiseBarrier(held, held.amount);
      },
    },
  }),
  aegis: defineUpgrade({ ...talent(points(1, 1)), hooks: { entered: (_, held) => raiseBarrier(held, held.amount) } }),
  wingman: defineUpgrade({
    ...talent(points(9, 1)),
    gives: ['rapid'],
    figures: { gapSeconds: 0.4 },
    everyTick(held) {
      const { world, mech, figures } = held;
      if (world.roomTick % seconds(figures.gapSeconds) !== 0) return;
      const target = nearestOf(foesOf(world, mech), mech, WINGMAN_SHOT.stats.range, (foe) => world.room.cover.sees(mech, foe));
      if (target) shootFrom(held, WINGMAN_SHOT, mech, pointAt({ x: 0, z: 0 }, mech, target));
    },
  }),
  novaDash: defineUpgrade({
    ...talent(points(45, 1)),
    gives: ['dash', 'blast'],
    likes: ['fuel', 'dash'],
    figures: { radiusM: 3 },
    on: { dashEnded: (end, held) => blastFrom(held, end, held.figures.radiusM) },
  }),
  redline: defineUpgrade({
    ...talent(percent(60, 1)),
    likes: ['armorBreak'],
    hooks: {
      aiming(bonuses, { mech, amount }) {
        if (mech.build.armor <= 0) bonuses.damageScale += amount;
      },
    },
  }),
  injection: defineUpgrade({
    ...talent(percent(30, 1)),
    likes: ['fuel'],
    order: -1,
    hooks: {
      aiming(bonuses, { mech, amount }) {
        bonuses.damageScale *= 1 + (amount * mech.build.fuel) / mech.loadout.stats.fuelMax;
      },
    },
  }),
  nanoforge: defineUpgrade({
    ...talent(points(4, 1)),
    hooks: { cleared: (_, { mech, amount }) => restore(mech.build, mech.loadout.stats, 'hull', amount) },
  }),
};
