import { seconds } from '../../core/math/scalar';
import { distance } from '../../core/math/vector';
import { nearestOf } from '../../core/targeting';
import { drain, hurt } from '../../systems/combat/hits';
import { announceBeam, foesOf } from '../../systems/combat/sides';
import { defineUpgrade } from '../../systems/mechs/assembly';
import { discharge } from '../../systems/mechs/firing';
import { percent, points, raises } from './kit';

/** Upgrades that pay for a way of playing. */
export const TACTICS = {
  brace: defineUpgrade({
    ...percent(35, 2),
    hooks: {
      aiming(bonuses, { mech, amount }) {
        if (!mech.moving) bonuses.rateScale += amount;
      },
    },
  }),
  quickdraw: defineUpgrade({
    ...percent(30, 2),
    needs: 'twoWeapons',
    figures: { seconds: 2 },
    hooks: {
      aiming(bonuses, { world, mech, amount, figures }) {
        if (world.run.tick - mech.swapTick < seconds(figures.seconds)) bonuses.damageScale += amount;
      },
    },
  }),
  momentum: defineUpgrade({
    ...percent(30, 2),
    gives: ['dash'],
    likes: ['fuel', 'dash'],
    figures: { seconds: 2 },
    hooks: {
      aiming(bonuses, { world, mech, amount, figures }) {
        if (world.run.tick - mech.dashTick < seconds(figures.seconds)) bonuses.damageScale += amount;
      },
    },
  }),
  executioner: defineUpgrade({
    ...percent(12, 2),
    gives: ['kill'],
    hooks: {
      dealt({ target }, { world, amount, cause }) {
        if (!target.isBoss && target.hp < target.hpMax * amount) drain(world, target, target.hp, cause);
      },
    },
  }),
  staticCharge: defineUpgrade({
    ...points(16, 2),
    likes: ['rapid'],
    figures: { every: 5, reachM: 7 },
    memory: { hits: 0 },
    hooks: {
      entered(_, { memory }) {
        memory.hits = 0;
      },
    },
    on: {
      unitHit(hit, { world, mech, amount, figures, memory, cause }) {
        if (hit.source === cause.source || ++memory.hits % figures.every !== 0) return;
        const foes = foesOf(world, mech);
        const target = nearestOf(foes, hit, figures.reachM, (foe) => foe.id !== hit.unit) ?? nearestOf(foes, hit, 0);
        if (!target) return;
        announceBeam(world, 'arc', hit, target);
        hurt(world, target, amount, cause);
      },
    },
  }),
  wrecker: defineUpgrade({ ...percent(150, 2), needs: 'knock', stats: raises('slamScale') }),
  pointBlank: defineUpgrade({
    ...percent(22, 2),
    likes: ['close'],
    figures: { rangeM: 5 },
    hooks: {
      dealing(hit, { mech, amount, figures }) {
        if (distance(hit.target, mech) < figures.rangeM + hit.target.radius) hit.amount *= 1 + amount;
      },
    },
  }),
  tailGun: defineUpgrade({
    ...percent(60, 1),
    likes: ['projectile'],
    hooks: {
      triggered({ fired }, { world, mech, amount }) {
        if (fired) discharge(world, mech, mech.build.slot, { x: -mech.facing.x, z: -mech.facing.z }, amount);
      },
    },
  }),
  thermalShock: defineUpgrade({
    ...percent(18, 2),
    needs: 'status',
    hooks: {
      dealing(hit, { amount }) {
        if (hit.target.status('burning') || hit.target.status('slowed')) hit.amount *= 1 + amount;
      },
    },
  }),
};
