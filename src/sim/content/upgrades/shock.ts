import { EnemyIn } from '../../core/enemy';
import { DERIVED_FORCE, HEAVY_FORCE } from '../../core/hit';
import { seconds, TICK_SECONDS } from '../../core/math/scalar';
import type { CompanionDefinitionIn } from '../../core/upgrade';
import type { World } from '../../core/world';
import { announceBeam } from '../../systems/combat/sides';
import { stun } from '../../systems/enemies/attacks';
import { later } from '../../systems/hooks';
import { addCompanion } from '../../systems/mechs/companions';
import { activateSystem, addCharge } from '../../systems/mechs/coreSystem';
import { defineFamily, defineUpgrade } from '../../systems/mechs/define';
import { BOSS_SLOW_SHARE, secondsOf } from '../statuses';
import { afflict, cooled, destroyShot, every, foesNear, hostileShotsNear, nearestFoe, strike, zap } from '../verbs';
import { percent, points, raises, talent, wait } from './kit';

const BALL: CompanionDefinitionIn<World, { reachM: number; gapSeconds: number }> = {
  look: 'orb',
  act(self, held) {
    const target = nearestFoe(held, self, held.figures.reachM);
    if (target) zap(held, self, target, held.amount);
    return target ? held.figures.gapSeconds : 0;
  },
};

/** Upgrades of lightning, cold and the core. */
export const SHOCK = defineFamily('shock', {
  autoloader: defineUpgrade({ ...percent('common', 10, 4), stats: raises('rateScale') }),
  staticCharge: defineUpgrade({
    ...points('common', 16, 2),
    likes: ['rapid'],
    figures: { every: 5, reachM: 7, gapSeconds: 0.3 },
    hooks: {
      dealt({ target }, held) {
        if (++held.count % held.figures.every === 0 && cooled(held, held.figures.gapSeconds))
          zap(held, target, nearestFoe(held, target, held.figures.reachM, target) ?? target, held.amount);
      },
    },
  }),
  cryo: defineUpgrade({
    ...percent('common', 18, 2),
    gives: ['status'],
    figures: { seconds: secondsOf('slowed'), bossPercent: BOSS_SLOW_SHARE * 100 },
    hooks: { dealt: ({ target }, held) => afflict(held, target, 'slowed', held.amount) },
  }),
  ionRounds: defineUpgrade({
    ...percent('common', 40, 2),
    gives: ['shock', 'stagger'],
    figures: { seconds: secondsOf('shocked') },
    hooks: { dealt: (hit, held) => hit.byWeapon && afflict(held, hit.target, 'shocked', held.amount) },
  }),
  teslaCoil: defineUpgrade({
    ...points('common', 16, 3),
    gives: ['shock'],
    figures: { gapSeconds: 1, reachM: 8, impactPercent: 25, seconds: secondsOf('shocked') },
    everyTick(held) {
      const { mech, figures } = held;
      const target = every(held, figures.gapSeconds) && nearestFoe(held, mech, figures.reachM);
      if (!target) return;
      zap(held, mech, target, held.amount);
      afflict(held, target, 'shocked', figures.impactPercent / 100);
    },
  }),
  conduction: defineUpgrade({
    ...percent('uncommon', 30, 2),
    needs: 'shock',
    figures: { reachM: 7, most: 3 },
    hooks: {
      dealt({ target, byWeapon, amount }, held) {
        if (!byWeapon || !target.status('shocked')) return;
        const others = foesNear(held, target, held.figures.reachM).filter((foe) => foe !== target);
        for (const foe of others.slice(0, held.figures.most)) zap(held, target, foe, amount * held.amount, DERIVED_FORCE);
      },
    },
  }),
  shortCircuit: defineUpgrade({
    ...wait('uncommon', 2.5),
    needs: 'shock',
    // Before the hit shocks its target, so that it takes two.
    order: -1,
    hooks: {
      dealt({ target }, held) {
        if (!(target instanceof EnemyIn) || target.isBoss || target.state !== 'windup' || !target.status('shocked')) return;
        if (!cooled(held, held.amount)) return;
        announceBeam(held.world, 'arc', held.mech, target);
        stun(target, seconds(0.5));
      },
    },
  }),
  thunderclap: defineUpgrade({
    ...points('uncommon', 40, 2),
    likes: ['stagger'],
    figures: { jumps: 4, reachM: 7 },
    hooks: {
      staggered(foe, held) {
        const chain = [foe, ...foesNear(held, foe, held.figures.reachM).filter((other) => other !== foe)];
        chain.slice(0, held.figures.jumps + 1).forEach((target, i) => {
          zap(held, chain[i - 1] ?? held.mech, target, held.amount);
        });
      },
    },
  }),
  capacitor: defineUpgrade({
    ...points('uncommon', 40, 2),
    figures: { seconds: 2.5 },
    hooks: {
      dealt({ target, byWeapon }, held) {
        if (!byWeapon) return;
        const share = Math.min(1, (held.world.roomTick - held.count) / seconds(held.figures.seconds));
        if (share < 1 && !target.reeling) return;
        held.count = held.world.roomTick;
        if (share > 0) strike(held, target, held.amount * share, HEAVY_FORCE);
        if (share === 1) announceBeam(held.world, 'rail', held.mech, target);
      },
    },
  }),
  arcScreen: defineUpgrade({
    ...points('uncommon', 1, 2),
    figures: { seconds: 2, reachM: 2.5 },
    everyTick(held) {
      const { mech, figures } = held;
      const [shot] = held.world.run.tick < held.readyTick ? [] : hostileShotsNear(held, mech, figures.reachM);
      if (!shot || !cooled(held, figures.seconds / held.amount)) return;
      announceBeam(held.world, 'arc', mech, shot);
      destroyShot(held, shot);
    },
  }),
  dynamo: defineUpgrade({
    ...percent('common', 3, 2),
    everyTick({ world, mech, amount }) {
      if (mech.moving && world.hostiles.length > 0) addCharge(world, mech, amount * TICK_SECONDS);
    },
  }),
  ballLightning: defineUpgrade({
    ...points('rare', 12, 2),
    likes: ['kill'],
    figures: { seconds: 3, reachM: 6, gapSeconds: 0.5 },
    on: { enemyKilled: (kill, held) => addCompanion(held, BALL, kill, seconds(held.figures.seconds)) },
  }),
  tether: defineUpgrade({
    ...points('uncommon', 18, 2),
    figures: { reachM: 10 },
    hooks: {
      dealt({ target, byWeapon }, held) {
        if (byWeapon) held.count = target.id;
      },
    },
    everyTick(held) {
      const target = every(held, 0.2) && foesNear(held, held.mech, held.figures.reachM).find(({ id }) => id === held.count);
      if (target) zap(held, held.mech, target, held.amount / 5);
    },
  }),
  echoCore: defineUpgrade({
    ...talent(wait('rare', 4)),
    on: {
      systemUsed(_, held) {
        const { world, mech, amount } = held;
        // The arc under the mech counts down to it.
        held.readyTick = world.run.tick + seconds(amount);
        later(world, seconds(amount), () => activateSystem(world, mech));
      },
    },
    hooks: {
      cleared(_, held) {
        held.readyTick = 0;
      },
    },
  }),
  overvolt: defineUpgrade({
    ...percent('prototype', 30),
    figures: { others: 2, reachM: 6, refuelPercent: 60 },
    stats(stats, _, { refuelPercent }) {
      stats.refuelScale *= 1 - refuelPercent / 100;
    },
    order: 1,
    hooks: {
      dealt({ target, byWeapon, amount }, held) {
        if (!byWeapon) return;
        const others = foesNear(held, target, held.figures.reachM).filter((foe) => foe !== target);
        for (const foe of [target, ...others.slice(0, held.figures.others)])
          zap(held, target, foe, amount * held.amount, DERIVED_FORCE);
      },
    },
  }),
});
