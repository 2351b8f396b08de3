import { DERIVED_FORCE } from '../../core/hit';
import { seconds } from '../../core/math/scalar';
import { length } from '../../core/math/vector';
import { MAX_SHOT_RADIUS } from '../../core/shot';
import { BOUNCE_SHARE, MAX_SWELL_METRES } from '../../systems/combat/impacts';
import { later } from '../../systems/hooks';
import { defineFamily, defineUpgrade } from '../../systems/mechs/define';
import { discharge, lineOf } from '../../systems/mechs/firing';
import { blast, cooled, destroyShot, hostileShotsNear, ownShots } from '../verbs';
import { percent, points, raises } from './kit';

/** Upgrades that shape what every weapon fires. */
export const SHOT = defineFamily('shot', {
  hotLoads: defineUpgrade({ ...percent('common', 12, 5), stats: raises('damageScale') }),
  longBarrel: defineUpgrade({ ...percent('common', 20, 2), likes: ['close'], stats: raises('rangeScale') }),
  ricochet: defineUpgrade({
    ...points('common', 1, 2),
    needs: 'projectile',
    figures: { percent: BOUNCE_SHARE * 100 },
    stats: raises('bounces'),
  }),
  piercing: defineUpgrade({ ...points('common', 1, 2), needs: 'projectile', stats: raises('pierce') }),
  splitBarrel: defineUpgrade({
    ...points('uncommon', 1, 2),
    figures: { percent: 20 },
    stats(stats, amount, figures) {
      stats.barrels += amount;
      stats.damageScale += (amount * figures.percent) / 100;
    },
  }),
  seekerRounds: defineUpgrade({ ...points('uncommon', 120), needs: 'projectile', stats: raises('homing') }),
  forkRounds: defineUpgrade({
    ...percent('common', 30, 2),
    needs: 'shots',
    stats(stats, amount) {
      stats.forks++;
      stats.forkShare = amount;
    },
  }),
  boomerang: defineUpgrade({
    ...percent('rare', 30),
    needs: 'projectile',
    stats(stats, amount) {
      stats.returns++;
      stats.returnShare = amount;
    },
  }),
  bigBore: defineUpgrade({
    ...percent('common', 12, 2),
    needs: 'projectile',
    figures: { widthM: 0.4, widestM: 2 * MAX_SHOT_RADIUS },
    stats(stats, amount, { widthM }) {
      stats.girth += widthM / 2;
      stats.damageScale += amount;
    },
  }),
  phaseRounds: defineUpgrade({ ...percent('uncommon', 100), needs: 'projectile', stats: raises('phases') }),
  farShot: defineUpgrade({
    ...percent('common', 2, 2),
    needs: 'shots',
    figures: { metres: MAX_SWELL_METRES },
    stats: raises('swell'),
  }),
  impactFuse: defineUpgrade({
    ...percent('uncommon', 18),
    gives: ['blast'],
    figures: { radiusM: 1.8, gapSeconds: 0.3 },
    hooks: {
      // A rapid weapon's hits are saved up, so that it bursts as hard as a slow one and no more often.
      dealt({ target, byWeapon, amount }, held) {
        if (!byWeapon) return;
        held.count += amount * held.amount;
        if (!cooled(held, held.figures.gapSeconds)) return;
        blast(held, target, held.figures.radiusM, held.count, DERIVED_FORCE);
        held.count = 0;
      },
    },
  }),
  echo: defineUpgrade({
    ...percent('rare', 20),
    figures: { seconds: 0.25 },
    hooks: {
      triggered({ share }, { world, mech, amount, figures }) {
        const { slot } = mech.build;
        const line = { ...lineOf(mech), from: { x: mech.x, z: mech.z } };
        if (share > 0 && world.phase === 'combat')
          later(world, seconds(figures.seconds), () => discharge(world, mech, slot, line, amount * share));
      },
    },
  }),
  tailGun: defineUpgrade({
    ...percent('common', 50),
    likes: ['projectile'],
    hooks: {
      triggered({ share }, { world, mech, amount }) {
        if (share > 0) discharge(world, mech, mech.build.slot, lineOf(mech, 180), amount * share);
      },
    },
  }),
  starburst: defineUpgrade({
    ...points('uncommon', 6),
    figures: { seconds: 2, percent: 35 },
    hooks: {
      triggered({ share }, held) {
        const { world, mech, amount } = held;
        if (share === 0 || !cooled(held, held.figures.seconds)) return;
        for (let i = 0; i < amount; i++)
          discharge(world, mech, mech.build.slot, lineOf(mech, (i * 360) / amount), (share * held.figures.percent) / 100);
      },
    },
  }),
  interceptors: defineUpgrade({
    ...points('rare', 8),
    needs: 'projectile',
    everyTick(held) {
      const threats = hostileShotsNear(held, held.mech, held.amount);
      if (threats.length === 0) return;
      for (const own of ownShots(held, (shot) => shot.fromWeapon && !shot.kind.lobbed)) {
        const met = threats.find((shot) => !shot.spent && length(shot.x - own.x, shot.z - own.z) < own.radius + 0.45);
        if (met) destroyShot(held, met);
      }
    },
  }),
  bulletStorm: defineUpgrade({
    ...points('prototype', 2),
    figures: { percent: 80, rangePercent: 45 },
    stats(stats, amount, figures) {
      stats.damageScale += figures.percent / 100;
      stats.barrels += amount;
      stats.barrelDegrees = 7;
      stats.rangeScale *= 1 - figures.rangePercent / 100;
    },
  }),
});
