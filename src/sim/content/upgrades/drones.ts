import { HEAVY_FORCE } from '../../core/hit';
import { seconds } from '../../core/math/scalar';
import { distance, pointAt } from '../../core/math/vector';
import { knockFrom } from '../../systems/combat/hits';
import { runHooks } from '../../systems/hooks';
import { addCompanion } from '../../systems/mechs/companions';
import { defineFamily, defineUpgrade } from '../../systems/mechs/define';
import { discharge, fireStowed, lineOf, lineTo } from '../../systems/mechs/firing';
import { ESCORT_ORBIT, escortsOf, fireAtNearest, muzzleOf, SENTRY } from '../companions';
import {
  afflict,
  aimPointOf,
  destroyShot,
  fireAtWill,
  foesNear,
  hostileShotsNear,
  launchMissiles,
  lob,
  shoot,
  stowedSlots,
  strike,
} from '../verbs';
import { percent, points, raises, talent } from './kit';

const SAW_ORBIT = { metres: 3.2, turnsPerSecond: 0.7 } as const;
const PLATE_ORBIT = { metres: 1.5, turnsPerSecond: 0.45 } as const;

/** Upgrades that fight by themselves. */
export const DRONES = defineFamily('drones', {
  gunDrone: defineUpgrade({
    ...points('common', 7, 3),
    gives: ['drone', 'armedDrone', 'rapid'],
    figures: { gapSeconds: 0.25 },
    escorts: [
      {
        look: 'gun',
        orbit: ESCORT_ORBIT,
        act(self, held) {
          const { mech } = held;
          const from = muzzleOf(self);
          pointAt(self.facing, from, aimPointOf(mech));
          if (!mech.command.fire) return 0;
          shoot(held, from, self.facing, held.amount);
          return held.figures.gapSeconds;
        },
      },
    ],
  }),
  sawDrone: defineUpgrade({
    ...points('common', 30, 3),
    gives: ['drone', 'armedDrone', 'knock'],
    likes: ['close'],
    figures: { gapSeconds: 0.2 },
    escorts: [
      {
        look: 'saw',
        orbit: SAW_ORBIT,
        act(self, held) {
          const foes = foesNear(held, self, 1);
          for (const foe of foes) {
            strike(held, foe, held.amount, HEAVY_FORCE);
            knockFrom(foe, held.mech, 6 * held.mech.loadout.stats.knockScale);
          }
          return foes.length > 0 ? held.figures.gapSeconds : 0;
        },
      },
    ],
  }),
  shieldDrone: defineUpgrade({
    ...points('uncommon', 2),
    gives: ['drone'],
    escorts: Array.from({ length: 2 }, () => ({
      look: 'plate' as const,
      orbit: PLATE_ORBIT,
      act(self, held) {
        pointAt(self.facing, held.mech, self);
        for (const shot of hostileShotsNear(held, self, 0.65)) {
          destroyShot(held, shot);
          runHooks(held.world, held.mech, 'intercepted', shot);
        }
        return 0;
      },
    })),
  }),
  mortarDrone: defineUpgrade({
    ...points('uncommon', 65, 3),
    gives: ['drone', 'armedDrone', 'blast'],
    figures: { gapSeconds: 2, radiusM: 2.2 },
    escorts: [
      {
        look: 'mortar',
        orbit: ESCORT_ORBIT,
        act(self, held) {
          const [furthest] = foesNear(held, self, Infinity).sort((a, b) => distance(b, self) - distance(a, self));
          if (!furthest) return 0;
          pointAt(self.facing, self, furthest);
          lob(held, self, furthest, held.figures.radiusM, held.amount);
          return held.figures.gapSeconds;
        },
      },
    ],
  }),
  spotterDrone: defineUpgrade({
    ...percent('uncommon', 15, 2),
    gives: ['drone'],
    escorts: [
      {
        look: 'spotter',
        orbit: ESCORT_ORBIT,
        act(self, held) {
          const foes = foesNear(held, self, Infinity);
          const target = foes.find((foe) => foe.status('spotted')) ?? foes.sort((a, b) => b.hp - a.hp)[0];
          if (!target) return 0;
          pointAt(self.facing, self, target);
          afflict(held, target, 'spotted', held.amount);
          return 0.25;
        },
      },
    ],
  }),
  mimicDrone: defineUpgrade({
    ...percent('rare', 22),
    gives: ['drone'],
    escorts: [
      {
        look: 'mimic',
        orbit: ESCORT_ORBIT,
        act(self, held) {
          const { world, mech } = held;
          const line = lineTo(muzzleOf(self), aimPointOf(mech));
          Object.assign(self.facing, line.aim);
          if (mech.firedTick === world.run.tick) discharge(world, mech, mech.build.slot, line, held.amount * held.count);
          return 0;
        },
      },
    ],
    hooks: {
      triggered({ share }, held) {
        held.count = share;
      },
    },
  }),
  droneLink: defineUpgrade({ ...percent('common', 40, 3), needs: 'armedDrone', stats: raises('droneRateScale') }),
  scrapWasps: defineUpgrade({
    ...points('common', 2, 2),
    likes: ['kill'],
    figures: { damage: 28 },
    on: { enemyKilled: (kill, held) => launchMissiles(held, kill, held.amount, held.figures.damage) },
  }),
  fieldRefit: defineUpgrade({
    ...points('uncommon', 8, 2),
    gives: ['armedDrone'],
    likes: ['kill'],
    figures: { kills: 4, damage: 22, gapSeconds: 0.25, rangeM: 14 },
    on: {
      enemyKilled(kill, held) {
        if (++held.count % held.figures.kills === 0) addCompanion(held, SENTRY, kill, seconds(held.amount));
      },
    },
  }),
  vengeance: defineUpgrade({
    ...points('uncommon', 3, 2),
    needs: 'drone',
    figures: { damage: 45 },
    on: {
      playerHit(_, held) {
        for (const drone of escortsOf(held)) launchMissiles(held, muzzleOf(drone), held.amount, held.figures.damage);
      },
    },
  }),
  shoulderMount: defineUpgrade({
    ...percent('uncommon', 25),
    needs: 'twoWeapons',
    everyTick(held) {
      const slot = stowedSlots(held).at(-1);
      if (slot !== undefined) fireAtWill(held, slot, held.amount);
    },
  }),
  wingman: defineUpgrade({
    ...talent(points('rare', 28)),
    gives: ['drone', 'armedDrone', 'rapid'],
    figures: { gapSeconds: 0.4, rangeM: 14 },
    escorts: [
      {
        look: 'gun',
        orbit: ESCORT_ORBIT,
        act: (self, { figures, amount }) => fireAtNearest(self, { ...figures, damage: amount }),
      },
    ],
  }),
  twinLink: defineUpgrade({
    ...talent(percent('rare', 30)),
    needs: 'twoWeapons',
    hooks: {
      triggered(_, held) {
        const [slot] = stowedSlots(held);
        if (slot !== undefined) fireStowed(held, slot, lineOf(held.mech), held.amount);
      },
    },
  }),
  hiveMind: defineUpgrade({
    ...percent('prototype', 45),
    needs: 'twoWeapons',
    figures: { slowPercent: 20 },
    order: 1,
    stats(stats, _, { slowPercent }) {
      stats.rateScale *= 1 - slowPercent / 100;
    },
    everyTick(held) {
      for (const slot of stowedSlots(held)) fireAtWill(held, slot, held.amount);
    },
  }),
});
