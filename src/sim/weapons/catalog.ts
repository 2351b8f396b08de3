import { type ShotKind, shotKind } from '../combat/shot';
import { seconds } from '../math/scalar';
import type { Tag } from '../rewards/synergy';
import { arcChain, type Fire, punch, volley } from './mechanics';
import type { WeaponStats } from './stats';

export type Rarity = 'common' | 'rare';

export interface WeaponDefinition {
  readonly rarity: Rarity;
  readonly shot: ShotKind;
  readonly fire: Fire;
  /** The figures at level 1; those left out are 0, and `count` is 1. */
  readonly stats: Partial<WeaponStats>;
  /** One figure that changes with each level, by a share of its level-1 value. */
  readonly trait?: { readonly stat: keyof WeaponStats; readonly perLevel: number };
  /** Added to the figures at the level cap. */
  readonly perk: Partial<WeaponStats>;
  readonly tags: readonly Tag[];
}

const TABLE = {
  autocannon: {
    rarity: 'common',
    shot: shotKind('tracer'),
    fire: volley,
    stats: { damage: 12, rate: 5.5, range: 22, speed: 36, spread: 4, knock: 1.2 },
    perk: { pierce: 2 },
    tags: ['projectile', 'solidShot', 'rapid'],
  },
  scattergun: {
    rarity: 'common',
    shot: shotKind('pellet'),
    fire: volley,
    stats: { damage: 8.5, rate: 1.45, count: 7, range: 10, speed: 34, spread: 22, knock: 1.7 },
    trait: { stat: 'range', perLevel: 0.05 },
    perk: { count: 2 },
    tags: ['projectile', 'solidShot', 'close', 'knock', 'rapid'],
  },
  pulseLaser: {
    rarity: 'common',
    shot: shotKind('laser', { beam: true, radius: 0.12 }),
    fire: volley,
    stats: { damage: 5.8, rate: 7, range: 17, speed: 420, ramp: 0.7 },
    trait: { stat: 'ramp', perLevel: 0.05 },
    perk: { bounces: 2, pierce: 1 },
    tags: ['projectile', 'solidShot', 'rapid'],
  },
  rocketPod: {
    rarity: 'common',
    shot: shotKind('rocket', { radius: 0.22 }),
    fire: volley,
    stats: { damage: 42, rate: 1.2, range: 24, speed: 21, spread: 3, blast: 2 },
    trait: { stat: 'blast', perLevel: 0.05 },
    perk: { shards: 6 },
    tags: ['projectile', 'blast', 'knock'],
  },
  flamer: {
    rarity: 'common',
    shot: shotKind('flame', { radius: 0.42, ignoresShields: true }),
    fire: volley,
    stats: { damage: 3.4, rate: 15, range: 7.5, speed: 16, spread: 14, pierce: 99, burn: 9 },
    trait: { stat: 'burn', perLevel: 0.1 },
    perk: { range: 3 },
    tags: ['projectile', 'status', 'close', 'rapid'],
  },
  mineLayer: {
    rarity: 'common',
    shot: shotKind('mine', { lobbed: true, fuse: 1.1, lingers: seconds(7) }),
    fire: volley,
    stats: { damage: 48, rate: 1.1, range: 10, speed: 17, spread: 6, blast: 2 },
    trait: { stat: 'blast', perLevel: 0.05 },
    perk: { homing: 540 },
    tags: ['blast', 'knock'],
  },
  flak: {
    rarity: 'rare',
    shot: shotKind('flak', { fuse: 1 }),
    fire: volley,
    stats: { damage: 22, rate: 2.4, range: 16, speed: 26, spread: 12, blast: 1.7 },
    trait: { stat: 'spread', perLevel: -0.05 },
    perk: { shards: 4 },
    tags: ['projectile', 'blast', 'knock'],
  },
  railgun: {
    rarity: 'rare',
    shot: shotKind('rail', { beam: true, radius: 0.3, ignoresShields: true }),
    fire: volley,
    stats: { damage: 68, rate: 0.85, range: 36, speed: 600, pierce: 99, knock: 9 },
    trait: { stat: 'knock', perLevel: 0.1 },
    perk: { bounces: 2 },
    tags: ['projectile', 'knock'],
  },
  arcCoil: {
    rarity: 'rare',
    shot: shotKind('arc'),
    fire: arcChain,
    stats: { damage: 14.5, rate: 2.9, range: 9, chains: 2 },
    trait: { stat: 'range', perLevel: 0.05 },
    perk: { chains: 3 },
    tags: ['rapid'],
  },
  seekerSwarm: {
    rarity: 'rare',
    shot: shotKind('seeker'),
    fire: volley,
    stats: { damage: 11.5, rate: 1.7, count: 3, range: 24, speed: 17, spread: 34, homing: 260, knock: 1 },
    trait: { stat: 'homing', perLevel: 0.1 },
    perk: { count: 1 },
    tags: ['projectile', 'solidShot'],
  },
  pileBunker: {
    rarity: 'rare',
    shot: shotKind('punch'),
    fire: punch,
    stats: { damage: 82, rate: 1.15, range: 3.8, knock: 24 },
    trait: { stat: 'knock', perLevel: 0.05 },
    perk: { range: 1.6 },
    tags: ['close', 'knock'],
  },
  gravityMortar: {
    rarity: 'rare',
    shot: shotKind('gravity', { lobbed: true }),
    fire: volley,
    stats: { damage: 53, rate: 0.75, range: 15, speed: 22, blast: 2.5, pull: 0.6 },
    trait: { stat: 'blast', perLevel: 0.05 },
    perk: { blast: 0.8, shards: 6 },
    tags: ['blast'],
  },
} satisfies Record<string, WeaponDefinition>;

export type WeaponId = keyof typeof TABLE;
export const WEAPONS: Readonly<Record<WeaponId, WeaponDefinition>> = TABLE;
