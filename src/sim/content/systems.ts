import { HEAVY_FORCE, PLAIN_FORCE } from '../core/hit';
import { seconds } from '../core/math/scalar';
import { knockFrom } from '../systems/combat/hits';
import { later } from '../systems/hooks';
import { addCompanion } from '../systems/mechs/companions';
import { defineSystem } from '../systems/mechs/define';
import { lineOf } from '../systems/mechs/firing';
import { DECOY, SENTRY } from './companions';
import { afflict, blast, destroyShot, foesNear, hostileShotsNear, isWithin, launchMissiles, refuel, strike } from './verbs';

/** Core systems. A mech carries one, and dealing damage charges it. */
export const SYSTEMS = {
  pulse: defineSystem({
    cost: 700,
    figures: { radiusM: 8, damage: 20, impact: 120 },
    activate(held) {
      const { world, mech, figures } = held;
      world.events.push({ tick: world.run.tick, type: 'landed', radius: figures.radiusM, x: mech.x, z: mech.z });
      for (const shot of hostileShotsNear(held, mech, Infinity)) destroyShot(held, shot);
      for (const foe of foesNear(held, mech, figures.radiusM)) {
        strike(held, foe, figures.damage, { ...PLAIN_FORCE, damage: figures.damage, impact: figures.impact });
        knockFrom(foe, mech, 16);
      }
    },
  }),
  barrier: defineSystem({
    cost: 900,
    figures: { seconds: 3.5 },
    activate: (held) => afflict(held, held.mech, 'phased', 1, seconds(held.figures.seconds)),
  }),
  decoy: defineSystem({
    cost: 700,
    figures: { seconds: 5, damage: 100, radiusM: 4 },
    activate(held) {
      const { world, mech, figures } = held;
      const metres = world.room.walls.trace(mech.footing, mech.facing, mech.aimMetres);
      const { aim } = lineOf(mech);
      const place = {
        x: mech.footing.x + aim.x * Math.max(0, metres - 0.7),
        z: mech.footing.z + aim.z * Math.max(0, metres - 0.7),
      };
      addCompanion(held, DECOY, place, seconds(figures.seconds));
      later(world, seconds(figures.seconds), () => blast(held, place, figures.radiusM, figures.damage, HEAVY_FORCE));
    },
  }),
  salvo: defineSystem({
    cost: 700,
    figures: { missiles: 18, damage: 24 },
    activate(held) {
      const { world, mech, figures } = held;
      for (let i = 0; i < figures.missiles / 3; i++) later(world, 1 + i * 8, () => launchMissiles(held, mech, 3, figures.damage));
    },
  }),
  sentry: defineSystem({
    cost: 800,
    figures: { seconds: 10, damage: 14, gapSeconds: 0.25, rangeM: 18 },
    activate: (held) => addCompanion(held, SENTRY, held.mech.footing, seconds(held.figures.seconds)),
  }),
  overdrive: defineSystem({
    cost: 900,
    figures: { seconds: 5, percent: 80 },
    order: 1,
    activate: (held) => refuel(held, Infinity),
    hooks: {
      aiming(bonuses, held) {
        if (isWithin(held, held.mech.systemTick, held.figures.seconds)) bonuses.rateScale *= 1 + held.figures.percent / 100;
      },
    },
    everyTick: (held) => isWithin(held, held.mech.systemTick, held.figures.seconds) && refuel(held, Infinity),
  }),
};
