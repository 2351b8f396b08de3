import { explode } from '../combat/blast';
import { markBlast } from '../combat/hazards';
import { shotStats } from '../combat/shot';
import { announceBeam, nearestEnemy } from '../combat/targeting';
import { seconds } from '../math/scalar';
import type { World } from '../run/world';
import { fireShot, leadPlayer, lunge, ringOf, withinSight } from './attacks';
import { type Attack, defineAttack, type EnemyDefinition } from './definition';
import { type Enemy, spawnAround } from './enemy';
import { chase, guard, holdRange } from './steering';

const SLUG = shotStats({ speed: 12, range: 30, knock: 2 });
const SNIPER_ROUND = shotStats({ speed: 34, range: 40, knock: 7 });
const BURST = { shots: 3, gap: 8 } as const;
const BOMB_RADIUS = 2.8;
const SHELL = { radius: 2.2, flight: seconds(1.1) } as const;
const MEND = { reach: 9, share: 0.35 } as const;

const burst = defineAttack({
  name: 'shot',
  label: 'AIM',
  mark: { shape: 'laser', size: 3.5 },
  damage: 9,
  windup: seconds(0.5),
  lock: seconds(0.1),
  duration: BURST.gap * BURST.shots,
  cooldown: seconds(1.7),
  mobile: true,
  ready: withinSight(15),
  release: () => BURST.shots,
  during(world, enemy, attack) {
    if (enemy.timer % BURST.gap !== 0 || enemy.timer === 0) return;
    // The burst walks from where the player is to where they are heading.
    const share = 1 - enemy.timer / attack.duration;
    fireShot(world, enemy, attack, SLUG, leadPlayer(world, enemy, SLUG.speed, share * 1.3), 3);
  },
});

/** One shot straight down the line that the wind-up showed. */
export function singleShot(damage: number, cooldownSeconds: number, overrides: Partial<Attack> = {}, stats = SLUG): Attack {
  return defineAttack({
    name: 'shot',
    label: 'AIM',
    mark: { shape: 'laser', size: 4 },
    damage,
    windup: seconds(0.5),
    lock: seconds(0.1),
    cooldown: seconds(cooldownSeconds),
    ready: withinSight(stats.range),
    release(world, enemy, attack) {
      fireShot(world, enemy, attack, stats, enemy.facing, 0);
      return 1;
    },
    ...overrides,
  });
}

const shell = defineAttack({
  name: 'shell',
  label: 'SHELL',
  mark: { shape: 'puff', size: 1 },
  damage: 17,
  windup: seconds(0.5),
  recovery: seconds(0.5),
  cooldown: seconds(2.4),
  ready: () => true,
  release(world, enemy, attack) {
    const blast = { radius: SHELL.radius, toEnemies: 0, toPlayer: attack.damage * enemy.damageScale, knock: 10 };
    markBlast(world, world.player, blast, SHELL.flight, { source: enemy.kind, attack: attack.name }, 'SHELL');
    return 1;
  },
});

const selfDestruct = defineAttack({
  name: 'blast',
  label: 'FUSE',
  mark: { shape: 'circle', size: BOMB_RADIUS },
  damage: 24,
  windup: seconds(0.75),
  cooldown: 0,
  ready: withinSight(2.1),
  release(world, enemy, attack) {
    enemy.hp = 0;
    const blast = { radius: BOMB_RADIUS, toEnemies: 35, toPlayer: attack.damage * enemy.damageScale, knock: 14 };
    explode(world, enemy, blast, { source: enemy.kind, attack: attack.name, unit: enemy.id });
    return 1;
  },
});

function patientOf(world: World, mender: Enemy): Enemy | null {
  return nearestEnemy(
    world,
    mender,
    MEND.reach,
    (ally) => ally.kind !== mender.kind && ally.hp < ally.hpMax * (1 - MEND.share / 2),
  );
}

// Charges are finite and menders skip each other, so no room can be healed faster than it is hurt.
const mend = defineAttack({
  name: 'mend',
  label: 'MEND',
  mark: { shape: 'puff', size: 1 },
  damage: 0,
  windup: seconds(0.4),
  cooldown: seconds(0.9),
  mobile: true,
  ready: (world, enemy) => enemy.charges > 0 && patientOf(world, enemy) !== null,
  release(world, enemy) {
    const patient = patientOf(world, enemy);
    if (!patient) return 0;
    enemy.charges--;
    patient.hp = Math.min(patient.hpMax, patient.hp + patient.hpMax * MEND.share);
    announceBeam(world, 'mend', enemy, patient);
    return 1;
  },
});

const SPLINTER: EnemyDefinition = {
  hp: 20,
  speed: 5.2,
  radius: 0.38,
  mass: 4,
  turnRate: 12,
  steer: chase,
  attacks: [lunge(8, 4.6, 13, 0.45, 1)],
};

const TABLE = {
  rusher: {
    hp: 48,
    speed: 5.3,
    radius: 0.58,
    mass: 9,
    turnRate: 9,
    steer: chase,
    attacks: [lunge(14, 6.5, 16, 0.5, 1)],
    recruit: { firstRoom: 1, cost: 1, squad: 3, canBeElite: true },
  },
  gunner: {
    hp: 62,
    speed: 3.4,
    radius: 0.62,
    mass: 12,
    turnRate: 7,
    steer: holdRange(6, 11, 0.8),
    attacks: [burst],
    recruit: { firstRoom: 2, cost: 1.5, squad: 2, canBeElite: true },
  },
  sniper: {
    hp: 50,
    speed: 2.8,
    radius: 0.58,
    mass: 10,
    turnRate: 5,
    steer: holdRange(10, 24, 0.2),
    attacks: [
      singleShot(
        20,
        2.2,
        { mark: { shape: 'laser', size: 40 }, windup: seconds(1.2), lock: seconds(0.45), recovery: seconds(0.5) },
        SNIPER_ROUND,
      ),
    ],
    recruit: { firstRoom: 3, cost: 1.8, squad: 2, canBeElite: true },
  },
  shield: {
    hp: 90,
    speed: 2.7,
    radius: 0.72,
    mass: 26,
    turnRate: 1,
    steer: guard,
    attacks: [lunge(16, 3.6, 12, 0.6, 1.4)],
    recruit: { firstRoom: 4, cost: 2.2, squad: 1, canBeElite: true },
    shield: 220,
  },
  mortar: {
    hp: 80,
    speed: 1.8,
    radius: 0.7,
    mass: 22,
    turnRate: 3,
    steer: holdRange(8, 18, 0),
    attacks: [shell],
    recruit: { firstRoom: 6, cost: 2, squad: 1, canBeElite: true },
  },
  bomber: {
    hp: 42,
    speed: 6.6,
    radius: 0.55,
    mass: 8,
    turnRate: 9,
    steer: chase,
    attacks: [selfDestruct],
    recruit: { firstRoom: 7, cost: 1, squad: 3, canBeElite: false },
  },
  splitter: {
    hp: 105,
    speed: 3.2,
    radius: 0.74,
    mass: 24,
    turnRate: 5,
    steer: chase,
    attacks: [lunge(18, 5.6, 13, 0.6, 1.5)],
    recruit: { firstRoom: 8, cost: 2.6, squad: 1, canBeElite: true },
    onDeath: (world, enemy) => spawnAround(world, enemy, 'splinter', SPLINTER, ringOf(enemy.facing, 3)),
  },
  mender: {
    hp: 55,
    speed: 3.6,
    radius: 0.56,
    mass: 8,
    turnRate: 7,
    steer: holdRange(8, 12, 0.6),
    attacks: [mend, singleShot(6, 3, { mobile: true })],
    recruit: { firstRoom: 9, cost: 1.6, squad: 1, canBeElite: true },
    charges: 5,
  },
  splinter: SPLINTER,
  drone: { hp: 18, speed: 6.2, radius: 0.38, mass: 4, turnRate: 12, steer: chase, attacks: [lunge(6, 5, 14, 0.45, 0.8)] },
} satisfies Record<string, EnemyDefinition>;

export type EnemyId = keyof typeof TABLE;
export const ENEMIES: Readonly<Record<EnemyId, EnemyDefinition>> = TABLE;
