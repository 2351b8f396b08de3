import { drain } from '../../systems/combat/hits';
import { SHARD_STATS, scatterShards } from '../../systems/combat/impacts';
import { announceBeam } from '../../systems/combat/sides';
import { stagger } from '../../systems/combat/stagger';
import { defineSynergy } from '../../systems/mechs/define';
import { secondsOf } from '../statuses';
import {
  blast,
  cooled,
  destroyShot,
  every,
  foesNear,
  hostileShotsNear,
  isBurning,
  lob,
  nearestFoe,
  ownShots,
  setFloorAlight,
  zap,
} from '../verbs';

/** Synergies of fire, cold and lightning. */
export const ELEMENTAL = {
  steamBurst: defineSynergy({
    needs: ['incendiary', 'cryo'],
    figures: { gapSeconds: 1, damage: 22, radiusM: 2 },
    everyTick(held) {
      if (!every(held, held.figures.gapSeconds)) return;
      for (const foe of foesNear(held, held.mech, Infinity).filter((other) => isBurning(other) && other.status('slowed')))
        blast(held, foe, held.figures.radiusM, held.figures.damage);
    },
  }),
  plasma: defineSynergy({
    needs: ['thermite', 'ionRounds'],
    figures: { gapSeconds: 1, percent: 160 },
    hooks: {
      dealt({ target }, held) {
        const searing = target.status('searing');
        if (!searing || !target.status('shocked') || !cooled(held, held.figures.gapSeconds)) return;
        announceBeam(held.world, 'lance', held.mech, target);
        drain(held.world, target, (searing.strength * held.figures.percent) / 100, held.cause);
        searing.strength = 0;
      },
    },
  }),
  firestorm: defineSynergy({
    needs: ['afterburner', 'undertow'],
    figures: { damage: 70, radiusM: 2.6, seconds: 2, burnSeconds: secondsOf('burning') },
    on: {
      dashStarted: (start, held) => setFloorAlight(held, start, held.figures.radiusM, held.figures.seconds, held.figures.damage),
    },
  }),
  eruption: defineSynergy({
    needs: ['chainReaction', 'firebomb'],
    figures: { bombs: 2, damage: 30, radiusM: 2, reachM: 12 },
    on: {
      enemyKilled(kill, held) {
        const { bombs, reachM, radiusM, damage } = held.figures;
        for (const foe of foesNear(held, kill, reachM).slice(0, bombs)) lob(held, kill, foe, radiusM, damage);
      },
    },
  }),
  blueFlame: defineSynergy({
    needs: ['flamer', 'runningHot'],
    everyTick(held) {
      if (!every(held, 0.05)) return;
      for (const flame of ownShots(held, ({ kind }) => kind.look === 'flame'))
        for (const shot of hostileShotsNear(held, flame, flame.radius + 0.5)) destroyShot(held, shot);
    },
  }),
  shatter: defineSynergy({
    needs: ['cryo', 'heavyRounds'],
    figures: { shards: 14, damage: SHARD_STATS.damage, rangeM: SHARD_STATS.range },
    hooks: {
      staggered: (foe, { world, mech, figures, cause }) =>
        foe.status('slowed') && scatterShards(world, foe, figures.shards, cause, mech.hostile),
    },
  }),
  tripwire: defineSynergy({
    needs: ['teslaCoil', 'boobyTrap'],
    figures: { gapSeconds: 0.5, damage: 14, reachM: 6 },
    everyTick(held) {
      if (!every(held, held.figures.gapSeconds)) return;
      for (const mine of ownShots(held, ({ kind, rangeLeft }) => kind.look === 'mine' && rangeLeft <= 0)) {
        const target = nearestFoe(held, mine, held.figures.reachM);
        if (target) zap(held, mine, target, held.figures.damage);
      }
    },
  }),
  criticalMass: defineSynergy({
    needs: ['dynamo', 'staticCharge'],
    figures: { gapSeconds: 0.5, damage: 18, reachM: 8 },
    everyTick(held) {
      const { mech, figures } = held;
      if (mech.build.charge < 1 || !every(held, figures.gapSeconds)) return;
      for (const foe of foesNear(held, mech, figures.reachM)) zap(held, mech, foe, figures.damage);
    },
  }),
  blackout: defineSynergy({
    needs: ['pulse', 'ionRounds', 'teslaCoil'],
    on: {
      systemUsed(_, held) {
        for (const foe of foesNear(held, held.mech, Infinity)) {
          foe.shield = 0;
          announceBeam(held.world, 'arc', held.mech, foe);
          if (foe.poise) stagger(held.world, foe.poise, held.mech);
        }
      },
    },
  }),
};
