import { EnemyIn } from '../../core/enemy';
import type { Fighter } from '../../core/fighter';
import { copyOf } from '../../core/math/data';
import { clamp } from '../../core/math/scalar';
import { NEVER } from '../../core/unit';
import { SHARD_STATS, scatterShards } from '../../systems/combat/impacts';
import { report } from '../../systems/hooks';
import { refit } from '../../systems/mechs/assembly';
import { addCharge } from '../../systems/mechs/coreSystem';
import { defineFamily, defineUpgrade } from '../../systems/mechs/define';
import { restore } from '../../systems/mechs/loadout';
import { awardWeapon, SCRAP_NEW } from '../../systems/rewards/inventory';
import { dropPickup } from '../../systems/rooms/pickups';
import { lob, MINE, MINE_SECONDS } from '../verbs';
import { LEAST_HULL } from './armor';
import { percent, points, raises, talent, wait } from './kit';

/** Minions pay nothing, so that what launches them cannot be farmed. */
const isRecruit = (foe: Fighter): boolean => foe instanceof EnemyIn && foe.definition.recruit !== null;

/** Upgrades that turn wrecks and parts into something. */
export const SALVAGE = defineFamily('salvage', {
  shrapnel: defineUpgrade({
    ...points('common', 6, 2),
    gives: ['kill'],
    likes: ['kill'],
    figures: { damage: SHARD_STATS.damage, rangeM: SHARD_STATS.range },
    on: { enemyKilled: (kill, { world, mech, amount, cause }) => scatterShards(world, kill, amount, cause, mech.hostile) },
  }),
  scrapMagnet: defineUpgrade({
    ...percent('common', 6, 2),
    likes: ['parts'],
    stats(stats) {
      stats.magnetMetres = 100;
    },
    on: { pickedUp: (_, { world, mech, amount }) => addCharge(world, mech, amount) },
  }),
  chopShop: defineUpgrade({
    ...points('common', 1, 2),
    gives: ['parts'],
    likes: ['stagger'],
    hooks: {
      killed: (foe, { world, amount }) => foe.reeling && isRecruit(foe) && dropPickup(world, 'parts', amount, foe),
    },
  }),
  warChest: defineUpgrade({
    ...percent('uncommon', 3, 2),
    likes: ['parts'],
    figures: { parts: 10, most: 100 },
    hooks: {
      dealing(hit, { mech, amount, figures }) {
        hit.bonus += (amount * Math.min(figures.most, mech.build.parts)) / figures.parts;
      },
    },
  }),
  interest: defineUpgrade({
    ...percent('common', 15, 2),
    gives: ['parts'],
    figures: { most: 100 },
    hooks: {
      cleared(_, { mech: { build }, amount, figures }) {
        build.parts += Math.ceil(Math.min(figures.most, build.parts) * amount);
      },
    },
  }),
  haggler: defineUpgrade({ ...points('uncommon', 1), stats: raises('freeRerolls') }),
  triage: defineUpgrade({
    ...points('uncommon', 6, 2),
    likes: ['kill'],
    figures: { kills: 25 },
    memory: { kills: 0 },
    hooks: {
      killed(foe, { world, amount, figures, memory }) {
        if (isRecruit(foe) && ++memory.kills % figures.kills === 0) dropPickup(world, 'repair', amount, foe);
      },
    },
  }),
  boobyTrap: defineUpgrade({
    ...points('common', 40, 2),
    gives: ['blast'],
    likes: ['kill'],
    figures: { radiusM: 2, mineSeconds: MINE_SECONDS },
    on: { enemyKilled: (kill, held) => lob(held, kill, kill, held.figures.radiusM, held.amount, MINE) },
  }),
  trophyRack: defineUpgrade({
    ...percent('uncommon', 4, 2),
    memory: { trophies: 0 },
    figures: { most: 15 },
    hooks: {
      killed(foe, { memory, figures }) {
        if (foe.isBoss || (foe instanceof EnemyIn && foe.elite)) memory.trophies = Math.min(figures.most, memory.trophies + 1);
      },
      dealing(hit, { amount, memory }) {
        hit.bonus += amount * memory.trophies;
      },
    },
  }),
  cleanSheet: defineUpgrade({
    ...points('common', 2, 2),
    hooks: {
      cleared(_, { world, mech, amount }) {
        if (mech.hitTick !== NEVER) return;
        mech.build.refits.armor += amount;
        refit(world, mech);
      },
    },
  }),
  gunsmith: defineUpgrade({
    ...wait('rare', 4),
    memory: { rooms: 0 },
    hooks: {
      cleared(_, { world, mech, amount, memory }) {
        if (++memory.rooms % amount !== 0) return;
        const [lowest] = mech.build.weapons.toSorted((a, b) => a.level - b.level);
        const award = awardWeapon(world.content, mech.build, lowest?.id ?? '', SCRAP_NEW);
        refit(world, mech);
        report(world, mech, { tick: world.run.tick, type: 'weaponAwarded', ...award, weapons: copyOf(mech.build.weapons) });
      },
    },
  }),
  insurance: defineUpgrade({
    ...percent('uncommon', 50),
    likes: ['parts'],
    order: 2,
    hooks: {
      taking(hit, { mech: { build }, amount }) {
        const paid = clamp(Math.floor((hit.amount - build.armor) * amount), 0, build.parts);
        build.parts -= paid;
        hit.amount -= paid;
      },
    },
  }),
  nanoforge: defineUpgrade({
    ...talent(points('rare', 4)),
    hooks: { cleared: (_, { mech, amount }) => restore(mech.build, mech.loadout.stats, 'hull', amount) },
  }),
  blackContract: defineUpgrade({
    ...percent('prototype', 6),
    figures: { hull: 3, leastHull: LEAST_HULL },
    memory: { rooms: 0 },
    hooks: {
      cleared(_, { world, mech, memory, figures }) {
        const { hullMax } = mech.loadout.stats;
        if (hullMax - figures.hull < figures.leastHull) return;
        memory.rooms++;
        mech.build.refits.hull -= figures.hull;
        mech.hp = Math.min(mech.hp, hullMax - figures.hull);
        refit(world, mech);
      },
      dealing(hit, { amount, memory }) {
        hit.bonus += amount * memory.rooms;
      },
    },
  }),
  cannibal: defineUpgrade({
    ...points('prototype', 2),
    figures: { hull: 100 },
    gives: ['armorBreak'],
    likes: ['kill'],
    stats(stats, _, { hull }) {
      stats.hullMax += hull;
    },
    hooks: {
      entered(_, { world, mech }) {
        if (world.phase === 'combat') mech.build.armor = 0;
      },
      killed: (foe, { mech, amount }) => isRecruit(foe) && mech.hp > 0 && restore(mech.build, mech.loadout.stats, 'hull', amount),
    },
  }),
});
