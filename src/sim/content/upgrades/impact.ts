import { EnemyIn } from '../../core/enemy';
import { HEAVY_FORCE, PLAIN_FORCE } from '../../core/hit';
import { distance, length } from '../../core/math/vector';
import { nearestOf } from '../../core/targeting';
import { drain, knockFrom } from '../../systems/combat/hits';
import { announceBeam, foesOf } from '../../systems/combat/sides';
import { addImpact } from '../../systems/combat/stagger';
import { defineFamily, defineUpgrade } from '../../systems/mechs/define';
import { fireStowed, lineTo } from '../../systems/mechs/firing';
import { afflict, foesNear, isWithin, nearestFoe, stowedSlots, strike } from '../verbs';
import { percent, points, raises, talent } from './kit';

/** A body that is thrown faster than this, in m/s, hurts what it meets. */
const THROWN_SPEED = 5;

/** Upgrades that stagger, and that make the most of it. */
export const IMPACT = defineFamily('impact', {
  heavyRounds: defineUpgrade({
    ...percent('common', 40, 3),
    gives: ['knock', 'stagger'],
    likes: ['knock'],
    stats(stats, amount) {
      stats.knockScale += amount;
      stats.impactScale += amount;
    },
  }),
  wrecker: defineUpgrade({ ...percent('common', 150, 2), needs: 'knock', stats: raises('slamScale') }),
  pointBlank: defineUpgrade({
    ...percent('common', 20, 2),
    likes: ['close'],
    figures: { rangeM: 6.5 },
    hooks: {
      dealing(hit, { mech, amount, figures }) {
        if (distance(hit.target, mech) < figures.rangeM + hit.target.radius) hit.bonus += amount;
      },
    },
  }),
  brace: defineUpgrade({
    ...percent('common', 35, 2),
    hooks: {
      aiming(bonuses, { mech, amount }) {
        if (!mech.moving) bonuses.rateScale += amount;
      },
    },
  }),
  quickdraw: defineUpgrade({
    ...percent('common', 50, 2),
    needs: 'twoWeapons',
    likes: ['stagger'],
    figures: { seconds: 2 },
    hooks: {
      // Only against what reels, so that switching for its own sake still pays nothing.
      dealing(hit, held) {
        if (hit.target.reeling && isWithin(held, held.mech.swapTick, held.figures.seconds)) hit.bonus += held.amount;
      },
    },
  }),
  executioner: defineUpgrade({
    ...percent('common', 12, 2),
    gives: ['kill'],
    hooks: {
      dealt({ target }, { world, amount, cause }) {
        if (!target.isBoss && target.hp < target.hpMax * amount) drain(world, target, target.hp, cause);
      },
    },
  }),
  aftershock: defineUpgrade({
    ...points('common', 85, 2),
    gives: ['stagger'],
    likes: ['stagger'],
    figures: { radiusM: 4.5 },
    hooks: {
      staggered(foe, held) {
        const { world, mech, figures } = held;
        world.events.push({ tick: world.run.tick, type: 'landed', radius: figures.radiusM, x: foe.x, z: foe.z });
        for (const other of foesNear(held, foe, figures.radiusM)) addImpact(world, other, held.amount, mech);
      },
    },
  }),
  pressure: defineUpgrade({
    ...percent('uncommon', 35),
    gives: ['stagger'],
    stats(stats) {
      stats.holdScale = Infinity;
    },
    hooks: {
      staggered({ poise }, { amount }) {
        if (poise) poise.impact = poise.stability * amount;
      },
    },
  }),
  concussion: defineUpgrade({ ...percent('common', 20, 2), likes: ['stagger'], stats: raises('reelScale') }),
  deathblow: defineUpgrade({
    ...points('uncommon', 110, 2),
    likes: ['stagger'],
    hooks: {
      staggered(foe, held) {
        held.count = foe.id;
      },
      dealt({ target, byWeapon }, held) {
        if (!byWeapon || !target.reeling || target.poise?.body.id !== held.count) return;
        held.count = 0;
        announceBeam(held.world, 'rail', held.mech, target);
        strike(held, target, held.amount, { ...PLAIN_FORCE, direct: 1 });
      },
    },
  }),
  billiards: defineUpgrade({
    ...points('uncommon', 40, 2),
    needs: 'knock',
    everyTick(held) {
      for (const thrown of foesOf(held.world, held.mech)) {
        const speed = length(thrown.push.x, thrown.push.z);
        const other = speed > THROWN_SPEED && nearestFoe(held, thrown, thrown.radius + 0.2, thrown);
        if (!other) continue;
        thrown.push.x = 0;
        thrown.push.z = 0;
        strike(held, other, held.amount, HEAVY_FORCE);
        knockFrom(other, thrown, THROWN_SPEED / 2);
      }
    },
  }),
  faultLines: defineUpgrade({
    ...percent('uncommon', 10, 2),
    likes: ['stagger'],
    figures: { most: 3 },
    hooks: {
      staggered(foe, held) {
        afflict(
          held,
          foe,
          'cracked',
          Math.min(held.amount * held.figures.most, (foe.status('cracked')?.strength ?? 0) + held.amount),
        );
      },
    },
  }),
  counterpunch: defineUpgrade({
    ...percent('common', 150, 2),
    gives: ['stagger'],
    hooks: {
      dealing(hit, { amount }) {
        const body = hit.target.poise?.body;
        if (body instanceof EnemyIn && body.state === 'windup') hit.impact *= 1 + amount;
      },
    },
  }),
  overkill: defineUpgrade({
    ...percent('uncommon', 100, 2),
    likes: ['kill'],
    figures: { reachM: 8 },
    hooks: {
      dealing({ target }, held) {
        held.count = target.hp;
      },
      dealt({ target, amount }, held) {
        const next = amount > held.count && nearestFoe(held, target, held.figures.reachM, target);
        if (!next) return;
        announceBeam(held.world, 'rail', target, next);
        drain(held.world, next, (amount - held.count) * held.amount, held.cause);
      },
    },
  }),
  broadside: defineUpgrade({
    ...talent(percent('rare', 60)),
    needs: 'twoWeapons',
    likes: ['stagger'],
    everyTick(held) {
      const { world, mech } = held;
      const target = nearestOf(foesOf(world, mech), mech, Infinity, (foe) => foe.reeling);
      if (target) for (const slot of stowedSlots(held)) fireStowed(held, slot, lineTo(mech, target), held.amount);
    },
  }),
  siegeMode: defineUpgrade({
    ...percent('prototype', 20),
    figures: { slowPercent: 35 },
    hooks: {
      dealing(hit, { amount }) {
        if (hit.byWeapon && !hit.direct) hit.bonus += (hit.force.direct - 1) * amount;
      },
    },
    everyTick({ mech, figures }) {
      mech.pace = mech.command.fire ? 1 - figures.slowPercent / 100 : 1;
    },
  }),
});
