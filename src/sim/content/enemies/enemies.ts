import { seconds } from '../../core/math/scalar';
import { nearestOf } from '../../core/targeting';
import type { Enemy, World } from '../../core/world';
import { explode } from '../../systems/combat/blasts';
import { markBlast } from '../../systems/combat/hazards';
import { announceBeam } from '../../systems/combat/sides';
import { withinSight } from '../../systems/enemies/aim';
import { defineAttack, defineEnemy } from '../../systems/enemies/define';
import { fire, wait } from '../../systems/enemies/patterns';
import { spawnAround } from '../../systems/enemies/spawn';
import { chase, flock, guard, holdRange } from '../../systems/enemies/steering';
import { bullet, lunge, SLUG, singleShot } from './attacks';

const SNIPER_ROUND = bullet({ speed: 34, range: 40, knock: 7 });
const BURST = { shots: 3, gap: 8, lastLead: 1.3 } as const;
const BOMB_RADIUS = 2.8;
const SHELL = { radius: 2.2, flight: seconds(1.1) } as const;
const MEND = { reach: 9, share: 0.35 } as const;

/** It walks from where the target is to where it is heading, so its mark is a sight on the target rather than a line. */
const burst = defineAttack({
  name: 'shot',
  label: 'AIM',
  mark: { shape: 'reticle', size: 0.7 },
  damage: 5,
  windup: seconds(0.5),
  lock: seconds(0.1),
  cooldown: seconds(1.7),
  mobile: true,
  ready: withinSight(15),
  pattern: Array.from({ length: BURST.shots }, (_, fired) => [
    fire(SLUG, { lead: (1 - (BURST.shots - fired) / BURST.shots) * BURST.lastLead, spreadDegrees: 3 }),
    wait(BURST.gap),
  ]).flat(),
});

const shell = defineAttack({
  name: 'shell',
  label: 'SHELL',
  mark: { shape: 'puff', size: 1 },
  damage: 13,
  windup: seconds(0.5),
  recovery: seconds(0.5),
  cooldown: seconds(2.4),
  ready: () => true,
  release(world, enemy, attack) {
    const blast = { radius: SHELL.radius, toHostile: 0, toFriendly: attack.damage * enemy.damageScale, knock: 10 };
    markBlast(world, enemy.target, blast, SHELL.flight, { source: enemy.kind, attack: attack.name }, 'SHELL');
    return { count: 1 };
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
    const blast = { radius: BOMB_RADIUS, toHostile: 35, toFriendly: attack.damage * enemy.damageScale, knock: 14 };
    explode(world, enemy, blast, { source: enemy.kind, attack: attack.name, unit: enemy.id });
    return { count: 1 };
  },
});

function patientOf(world: World, mender: Enemy): Enemy | null {
  return nearestOf(
    world.enemies,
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
    if (!patient) return { count: 0 };
    enemy.charges--;
    patient.hp = Math.min(patient.hpMax, patient.hp + patient.hpMax * MEND.share);
    announceBeam(world, 'mend', enemy, patient);
    return { count: 1 };
  },
});

const dive = lunge(8, 16, 19, 0.7, 0.5);

export const ENEMIES = {
  rusher: defineEnemy({
    hp: 48,
    speed: 5.3,
    radius: 0.58,
    mass: 9,
    turnRate: 9,
    steer: chase,
    attacks: [lunge(14, 6.5, 16, 0.5, 1)],
    recruit: { cost: 1, squad: 3, canBeElite: true },
  }),
  gunner: defineEnemy({
    hp: 62,
    speed: 3.4,
    radius: 0.62,
    mass: 12,
    turnRate: 7,
    steer: holdRange(6, 11, 0.8),
    attacks: [burst],
    recruit: { cost: 1.5, squad: 2, canBeElite: true },
  }),
  sniper: defineEnemy({
    hp: 50,
    speed: 2.8,
    radius: 0.58,
    mass: 10,
    turnRate: 5,
    steer: holdRange(10, 24, 0.2),
    attacks: [
      singleShot(20, 2.2, SNIPER_ROUND, {
        mark: { shape: 'laser', size: 40 },
        windup: seconds(1.2),
        lock: seconds(0.45),
        recovery: seconds(0.5),
      }),
    ],
    recruit: { cost: 1.8, squad: 2, canBeElite: true },
  }),
  shield: defineEnemy({
    hp: 90,
    speed: 2.7,
    radius: 0.72,
    mass: 26,
    turnRate: 1,
    steer: guard,
    attacks: [lunge(16, 3.6, 12, 0.6, 1.4)],
    recruit: { cost: 2.2, squad: 1, canBeElite: true },
    shield: 220,
  }),
  mortar: defineEnemy({
    hp: 80,
    speed: 1.8,
    radius: 0.7,
    mass: 22,
    turnRate: 3,
    steer: holdRange(8, 18, 0),
    attacks: [shell],
    recruit: { cost: 2, squad: 1, canBeElite: true },
  }),
  bomber: defineEnemy({
    hp: 42,
    speed: 6.6,
    radius: 0.55,
    mass: 8,
    turnRate: 9,
    steer: chase,
    attacks: [selfDestruct],
    recruit: { cost: 1, squad: 3, canBeElite: false },
  }),
  splitter: defineEnemy({
    hp: 105,
    speed: 3.2,
    radius: 0.74,
    mass: 24,
    turnRate: 5,
    steer: chase,
    attacks: [lunge(18, 5.6, 13, 0.6, 1.5)],
    recruit: { cost: 2.6, squad: 1, canBeElite: true },
    onDeath: (world, enemy) => spawnAround(world, enemy, 'splinter', 3),
  }),
  mender: defineEnemy({
    hp: 55,
    speed: 3.6,
    radius: 0.56,
    mass: 8,
    turnRate: 7,
    steer: holdRange(8, 12, 0.6),
    attacks: [mend, singleShot(6, 3, SLUG, { mobile: true })],
    recruit: { cost: 1.6, squad: 1, canBeElite: true },
    charges: 5,
  }),
  splinter: defineEnemy({
    hp: 20,
    speed: 5.2,
    radius: 0.38,
    mass: 4,
    turnRate: 12,
    steer: chase,
    attacks: [lunge(8, 4.6, 13, 0.45, 1)],
  }),
  drone: defineEnemy({
    hp: 18,
    speed: 6.2,
    radius: 0.38,
    mass: 4,
    turnRate: 12,
    steer: chase,
    attacks: [lunge(6, 5, 14, 0.45, 0.8)],
  }),
  gunNest: defineEnemy({
    hp: 220,
    speed: 0,
    radius: 0.6,
    mass: 400,
    turnRate: 4,
    steer() {},
    attacks: [{ ...burst, damage: 5, cooldown: seconds(2.8), ready: withinSight(30) }],
  }),
  mote: defineEnemy({
    hp: 150,
    speed: 8,
    radius: 0.38,
    mass: 4,
    turnRate: 12,
    steer: flock,
    // A mote dives only when its swarm has lent it a charge.
    attacks: [
      { ...dive, ready: (_, mote) => mote.charges > 0 && mote.seesTarget, release: (_, mote) => ({ count: mote.charges-- }) },
    ],
  }),
};
