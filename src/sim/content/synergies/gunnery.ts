import { distance, pointAt } from '../../core/math/vector';
import type { Bullet } from '../../core/pattern';
import { shotKind, shotStats } from '../../core/shot';
import { BOUNCE_SHARE } from '../../systems/combat/impacts';
import { later } from '../../systems/hooks';
import { defineSynergy } from '../../systems/mechs/define';
import { discharge, lineOf, lineTo } from '../../systems/mechs/firing';
import { blast, cooled, nearestInSight, shoot } from '../verbs';

const SLUG: Bullet = {
  kind: shotKind('rail', { beam: true, radius: 0.3, ignoresShields: true }),
  stats: shotStats({ speed: 600, range: 30, pierce: 99, knock: 6, impact: 2 }),
};
const SPIRAL_STEP_DEGREES = 37;

/** Synergies that change what shots do. */
export const GUNNERY = {
  pinball: defineSynergy({
    needs: ['ricochet', 'piercing', 'heavyRounds'],
    hooks: {
      bounced(shot) {
        shot.damage /= BOUNCE_SHARE;
        shot.pierceLeft = Math.max(shot.pierceLeft, shot.stats.pierce);
      },
    },
  }),
  trickShot: defineSynergy({
    needs: ['ricochet', 'farShot', 'longBarrel'],
    hooks: {
      bounced(shot, held) {
        const target = nearestInSight(held, shot, Infinity);
        if (!target) return;
        pointAt(shot.along, shot, target);
        shot.rangeLeft = Math.max(shot.rangeLeft, distance(shot, target));
      },
    },
  }),
  hydra: defineSynergy({
    needs: ['splitBarrel', 'forkRounds'],
    stats(stats) {
      stats.forks++;
    },
  }),
  yoYo: defineSynergy({
    needs: ['boomerang', 'longBarrel'],
    figures: { percent: 35 },
    stats(stats, _, { percent }) {
      stats.returnShare = percent / 100;
      stats.returns += 2;
    },
  }),
  carpetBomb: defineSynergy({
    needs: ['rocketPod', 'wideBlast'],
    figures: { blasts: 2, percent: 40, stepM: 1.6 },
    hooks: {
      blasted({ centre, blast: { radius, toHostile }, cause }, held) {
        if (cause.source !== 'rocketPod') return;
        const { world, mech, figures } = held;
        const { aim } = lineTo(mech, centre);
        for (let i = 1; i <= figures.blasts; i++) {
          const place = { x: centre.x + aim.x * i * figures.stepM, z: centre.z + aim.z * i * figures.stepM };
          later(world, i * 8, () =>
            blast(held, place, radius / mech.loadout.stats.blastScale, (toHostile * figures.percent) / 100),
          );
        }
      },
    },
  }),
  suppression: defineSynergy({
    needs: ['autocannon', 'autoloader', 'piercing'],
    figures: { shots: 6, damage: 30 },
    on: {
      fired({ weapon }, held) {
        const { mech, figures } = held;
        if (weapon === 'autocannon' && ++held.count % figures.shots === 0) shoot(held, mech, mech.facing, figures.damage, SLUG);
      },
    },
  }),
  supernova: defineSynergy({
    needs: ['starburst', 'tailGun'],
    figures: { gapSeconds: 0.4, percent: 35 },
    hooks: {
      triggered(_, held) {
        const { world, mech, figures } = held;
        if (!cooled(held, figures.gapSeconds)) return;
        held.count += SPIRAL_STEP_DEGREES;
        for (const side of [0, 180])
          discharge(world, mech, mech.build.slot, lineOf(mech, held.count + side), figures.percent / 100);
      },
    },
  }),
};
