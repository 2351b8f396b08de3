import { clamp, seconds } from '../../core/math/scalar';
import { drain } from '../../systems/combat/hits';
import { announceBeam, foesOf } from '../../systems/combat/sides';
import { defineFamily, defineUpgrade } from '../../systems/mechs/define';
import { secondsOf } from '../statuses';
import { afflict, aimPointOf, blast, cooled, every, foesNear, isBurning, lob, refuel, setFloorAlight } from '../verbs';
import { percent, points, raises, talent } from './kit';

const burnSeconds = secondsOf('burning');

/** Upgrades that burn and blow up. */
export const FIRE = defineFamily('fire', {
  incendiary: defineUpgrade({
    ...points('common', 8, 3),
    gives: ['status', 'burn'],
    figures: { burnSeconds },
    hooks: { dealt: ({ target }, held) => afflict(held, target, 'burning', held.amount) },
  }),
  thermite: defineUpgrade({
    ...percent('uncommon', 12, 2),
    gives: ['status', 'burn'],
    figures: { seconds: secondsOf('searing') },
    hooks: { dealt: (hit, held) => hit.byWeapon && afflict(held, hit.target, 'searing', hit.amount * held.amount) },
  }),
  thermalShock: defineUpgrade({
    ...percent('common', 18, 2),
    needs: 'status',
    hooks: {
      dealing(hit, { amount }) {
        if (isBurning(hit.target) || hit.target.status('slowed')) hit.bonus += amount;
      },
    },
  }),
  chainReaction: defineUpgrade({
    ...points('common', 20, 2),
    gives: ['blast', 'kill'],
    likes: ['kill'],
    figures: { radiusM: 2 },
    on: { enemyKilled: (kill, held) => blast(held, kill, held.figures.radiusM, held.amount) },
  }),
  wideBlast: defineUpgrade({ ...percent('common', 20, 2), needs: 'blast', stats: raises('blastScale') }),
  wildfire: defineUpgrade({
    ...points('uncommon', 24, 2),
    needs: 'burn',
    figures: { radiusM: 5, burnSeconds },
    hooks: {
      killed(foe, held) {
        if (!isBurning(foe)) return;
        for (const other of foesNear(held, foe, held.figures.radiusM)) {
          announceBeam(held.world, 'cutter', foe, other);
          afflict(held, other, 'burning', held.amount);
        }
      },
    },
  }),
  napalm: defineUpgrade({
    ...points('uncommon', 18, 2),
    needs: 'blast',
    gives: ['status', 'burn'],
    figures: { seconds: 2, gapSeconds: 0.25, burnSeconds },
    hooks: {
      blasted({ centre, blast: { radius } }, held) {
        if (cooled(held, held.figures.gapSeconds)) setFloorAlight(held, centre, radius * 0.7, held.figures.seconds, held.amount);
      },
    },
  }),
  backdraft: defineUpgrade({
    ...points('uncommon', 70, 2),
    needs: 'burn',
    gives: ['blast'],
    likes: ['stagger'],
    figures: { radiusM: 3 },
    hooks: { staggered: (foe, held) => isBurning(foe) && blast(held, foe, held.figures.radiusM, held.amount) },
  }),
  runningHot: defineUpgrade({
    ...percent('common', 15, 2),
    figures: { seconds: 2 },
    hooks: {
      aiming(bonuses, { mech, amount, figures }) {
        bonuses.rateScale += amount * Math.min(1, mech.triggerTicks / seconds(figures.seconds));
      },
    },
  }),
  firebomb: defineUpgrade({
    ...points('common', 45, 2),
    gives: ['blast'],
    figures: { gapSeconds: 2, radiusM: 2, rangeM: 14 },
    hooks: {
      triggered(_, held) {
        const { mech, figures } = held;
        if (!cooled(held, figures.gapSeconds)) return;
        const metres = held.world.room.tall.trace(mech, mech.facing, Math.min(figures.rangeM, mech.aimMetres));
        lob(held, mech, aimPointOf(mech, metres), figures.radiusM, held.amount);
      },
    },
  }),
  heatExchanger: defineUpgrade({
    ...points('common', 8, 2),
    needs: 'burn',
    gives: ['fuel'],
    everyTick(held) {
      if (every(held, 0.25)) refuel(held, (held.amount / 4) * foesOf(held.world, held.mech).filter(isBurning).length);
    },
  }),
  afterburner: defineUpgrade({
    ...points('common', 20, 2),
    gives: ['status', 'burn', 'dash'],
    likes: ['fuel', 'dash'],
    figures: { radiusM: 0.8, seconds: 2, burnSeconds },
    everyTick(held) {
      const { mech, figures } = held;
      if (mech.dashTicks > 0 ? every(held, 0.05) : mech.boosting && every(held, 0.1))
        setFloorAlight(held, mech, figures.radiusM, figures.seconds, held.amount);
    },
  }),
  sunCore: defineUpgrade({
    ...talent(points('rare', 35)),
    gives: ['status', 'burn'],
    likes: ['close'],
    figures: { radiusM: 5, burnSeconds },
    everyTick(held) {
      if (every(held, 0.25))
        for (const foe of foesNear(held, held.mech, held.figures.radiusM)) afflict(held, foe, 'burning', held.amount);
    },
  }),
  meltdown: defineUpgrade({
    ...percent('prototype', 45),
    gives: ['status', 'burn'],
    figures: { seconds: 5, selfDamage: 2, burnSeconds: secondsOf('searing') },
    hooks: {
      dealt: (hit, held) => hit.byWeapon && afflict(held, hit.target, 'searing', hit.amount * held.amount),
      triggered(_, held) {
        const { world, mech, figures, cause } = held;
        if (mech.triggerTicks <= seconds(figures.seconds) || world.phase !== 'combat' || !every(held, 0.5)) return;
        drain(world, mech, clamp(mech.build.armor + mech.hp - 1, 0, figures.selfDamage / 2), cause);
        world.events.push({ tick: world.run.tick, type: 'shotStopped', look: 'cutter', x: mech.x, z: mech.z });
      },
    },
  }),
});
