import { EnemyIn } from '../../core/enemy';
import { HEAVY_FORCE } from '../../core/hit';
import { seconds } from '../../core/math/scalar';
import { NORTH, rotate } from '../../core/math/vector';
import { drain, knockFrom } from '../../systems/combat/hits';
import { announceBeam, foesOf } from '../../systems/combat/sides';
import { stagger } from '../../systems/combat/stagger';
import { defineSynergy } from '../../systems/mechs/define';
import { escortsOf, GUN_ESCORT } from '../companions';
import {
  blast,
  cooled,
  every,
  foesNear,
  hostileShotsNear,
  launchMissiles,
  lob,
  MINE,
  MINE_SECONDS,
  nearestFoe,
  raiseBarrier,
  refuel,
  returnShot,
  strike,
} from '../verbs';

/** Synergies of the dash, drones, armor and salvage. */
export const TACTICAL = {
  wreckingBall: defineSynergy({
    needs: ['ram', 'momentum'],
    figures: { fuel: 15 },
    hooks: {
      dashedInto(foe, held) {
        refuel(held, held.figures.fuel);
        if (foe.poise?.resistTicks === 0) stagger(held.world, foe.poise, held.mech);
      },
    },
  }),
  returnToSender: defineSynergy({
    needs: ['deflector', 'timeSlip'],
    figures: { radiusM: 4, damage: 35 },
    on: {
      dashEnded(end, held) {
        for (const shot of hostileShotsNear(held, end, held.figures.radiusM)) returnShot(held, shot, held.figures.damage);
      },
    },
  }),
  minefield: defineSynergy({
    needs: ['dashMine', 'siphon'],
    figures: { mines: 4, damage: 35, radiusM: 2, spreadM: 2.5, mineSeconds: MINE_SECONDS },
    on: {
      dashEnded(end, held) {
        const { mines, spreadM, radiusM, damage } = held.figures;
        for (let i = 0; i < mines; i++) {
          const along = rotate({ x: 0, z: 0 }, NORTH, (i * 2 * Math.PI) / mines);
          const metres = held.world.room.walls.trace(end, along, spreadM) * 0.9;
          lob(held, end, { x: end.x + along.x * metres, z: end.z + along.z * metres }, radiusM, damage, MINE);
        }
      },
    },
  }),
  wolfPack: defineSynergy({
    needs: ['gunDrone', 'spotterDrone'],
    figures: { gapSeconds: 1.5, damage: 12 },
    everyTick(held) {
      const prey = every(held, held.figures.gapSeconds) && foesOf(held.world, held.mech).find((foe) => foe.status('spotted'));
      if (!prey) return;
      for (const drone of escortsOf(held)) {
        announceBeam(held.world, 'laser', drone, prey);
        strike(held, prey, held.figures.damage);
      }
    },
  }),
  phalanx: defineSynergy({
    needs: ['shieldDrone', 'thornPlating'],
    figures: { damage: 50 },
    hooks: { intercepted: (shot, held) => returnShot(held, shot, held.figures.damage) },
  }),
  carrierGroup: defineSynergy({
    needs: ['gunDrone', 'sawDrone', 'droneLink'],
    figures: { damage: 7, gapSeconds: 0.4, rangeM: 14 },
    escorts: [GUN_ESCORT, GUN_ESCORT, GUN_ESCORT],
  }),
  landslide: defineSynergy({
    needs: ['aftershock', 'wrecker'],
    figures: { radiusM: 4.5 },
    hooks: {
      staggered(foe, held) {
        for (const other of foesNear(held, foe, held.figures.radiusM)) knockFrom(other, held.mech, 2.6 * other.mass);
      },
    },
  }),
  guillotine: defineSynergy({
    needs: ['executioner', 'concussion'],
    figures: { damage: 150 },
    hooks: {
      staggered(foe, { world, mech, figures, cause }) {
        const elite = foe.isBoss || (foe instanceof EnemyIn && foe.elite !== null);
        announceBeam(world, 'blade', mech, foe);
        drain(world, foe, elite ? figures.damage : foe.hp, cause);
      },
    },
  }),
  fortress: defineSynergy({
    needs: ['brace', 'digIn'],
    figures: { gapSeconds: 0.6, damage: 50, radiusM: 2 },
    everyTick(held) {
      const { mech, figures } = held;
      const target = mech.stillTicks > seconds(0.3) && nearestFoe(held, mech, Infinity);
      if (target && cooled(held, figures.gapSeconds)) lob(held, mech, target, figures.radiusM, figures.damage);
    },
  }),
  retribution: defineSynergy({
    needs: ['painEngine', 'ablative'],
    figures: { radiusM: 6, damage: 60 },
    on: {
      systemUsed(use, held) {
        blast(held, use, held.figures.radiusM, held.figures.damage, HEAVY_FORCE);
        raiseBarrier(held, 1);
      },
    },
  }),
  goldRush: defineSynergy({
    needs: ['scrapMagnet', 'chopShop'],
    figures: { missiles: 3, damage: 30 },
    on: { pickedUp: (_, held) => launchMissiles(held, held.mech, held.figures.missiles, held.figures.damage) },
  }),
};
