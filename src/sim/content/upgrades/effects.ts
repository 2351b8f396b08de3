import { seconds } from '../../core/math/scalar';
import { distance, rotate, type Vec } from '../../core/math/vector';
import type { Bullet } from '../../core/pattern';
import { shotKind, shotStats } from '../../core/shot';
import { addHazard } from '../../systems/combat/hazards';
import { hurt, knockFrom } from '../../systems/combat/hits';
import { scatterShards } from '../../systems/combat/impacts';
import { inflict } from '../../systems/combat/statuses';
import { defineUpgrade } from '../../systems/mechs/assembly';
import { restore } from '../../systems/mechs/loadout';
import { WEAPONS } from '../weapons/weapons';
import { blastFrom, percent, points, shootFrom } from './kit';

const DEFLECTED: Bullet = { kind: shotKind('tracer'), stats: shotStats({ speed: 26, range: 24, knock: 2 }) };
const NORTH: Vec = { x: 0, z: 1 };

/** Upgrades that make something new happen. */
export const EFFECTS = {
  ram: defineUpgrade({
    ...points(45, 2),
    gives: ['dash', 'knock'],
    likes: ['fuel', 'dash'],
    figures: { knock: 16 },
    hooks: {
      dashedInto(foe, { world, mech, amount, figures, cause }) {
        hurt(world, foe, amount, cause);
        knockFrom(foe, mech, figures.knock);
      },
    },
  }),
  reactive: defineUpgrade({
    ...points(70, 2),
    gives: ['blast', 'armorBreak'],
    figures: { radiusM: 5.5 },
    on: {
      playerHit(hit, held) {
        if (hit.armorBefore <= 0 || hit.armor > 0) return;
        const { world, mech, figures } = held;
        const radius = blastFrom(held, mech, figures.radiusM);
        for (const shot of world.shots.items)
          if (shot.hostile !== mech.hostile && distance(shot, mech) < radius) shot.spent = true;
      },
    },
  }),
  siphon: defineUpgrade({
    ...points(12, 2),
    gives: ['fuel', 'kill'],
    on: { enemyKilled: (_, { mech, amount }) => restore(mech.build, mech.loadout.stats, 'fuel', amount) },
  }),
  incendiary: defineUpgrade({
    ...points(6, 3),
    gives: ['status'],
    hooks: { dealt: ({ target }, { world, amount, cause }) => inflict(world, target, 'burning', amount, cause) },
  }),
  cryo: defineUpgrade({
    ...percent(18, 2),
    gives: ['status'],
    hooks: { dealt: ({ target }, { world, amount, cause }) => inflict(world, target, 'slowed', amount, cause) },
  }),
  chainReaction: defineUpgrade({
    ...points(20, 2),
    gives: ['blast', 'kill'],
    likes: ['kill'],
    figures: { radiusM: 2 },
    on: { enemyKilled: (kill, held) => blastFrom(held, kill, held.figures.radiusM) },
  }),
  shrapnel: defineUpgrade({
    ...points(4, 2),
    gives: ['kill', 'projectile', 'solidShot'],
    likes: ['kill'],
    on: { enemyKilled: (kill, { world, mech, amount, cause }) => scatterShards(world, kill, amount, cause, mech.hostile) },
  }),
  dashMine: defineUpgrade({
    ...points(40, 2),
    gives: ['dash', 'blast'],
    likes: ['fuel', 'dash'],
    figures: { radiusM: 2 },
    on: {
      dashStarted(start, held) {
        const stats = shotStats({ blast: held.figures.radiusM * held.mech.loadout.stats.blastScale });
        shootFrom(held, { kind: WEAPONS.mineLayer.shot, stats }, start, NORTH);
      },
    },
  }),
  afterburner: defineUpgrade({
    ...points(20, 2),
    gives: ['status', 'dash'],
    likes: ['fuel', 'dash'],
    figures: { radiusM: 0.8, seconds: 2 },
    everyTick({ world, mech, amount, figures, cause }) {
      const gapTicks = mech.dashTicks > 0 ? 3 : 6;
      if ((mech.dashTicks === 0 && !mech.boosting) || world.roomTick % gapTicks !== 0) return;
      const status = { id: 'burning', strength: amount };
      const ticks = seconds(figures.seconds);
      addHazard(world, mech, { kind: 'fire', radius: figures.radiusM, ticks, cause, hostile: mech.hostile, status });
    },
  }),
  deflector: defineUpgrade({
    ...points(30, 2),
    gives: ['dash'],
    likes: ['fuel', 'dash'],
    hooks: {
      dashedThrough(shot, held) {
        shot.spent = true;
        shootFrom(held, DEFLECTED, shot, rotate({ x: 0, z: 0 }, shot.along, Math.PI));
      },
    },
  }),
};
