import { seconds } from '../../core/math/scalar';
import { distance } from '../../core/math/vector';
import type { Enemy, World } from '../../core/world';
import { announceBeam } from '../../systems/combat/sides';
import { inflict } from '../../systems/combat/statuses';
import { withinSight } from '../../systems/enemies/aim';
import { defineAttack, defineEnemy } from '../../systems/enemies/define';
import { fire, repeat } from '../../systems/enemies/patterns';
import { holdRange } from '../../systems/enemies/steering';
import { vanish } from '../bosses/moves';
import { pursuit, STEADY, sweep } from '../bosses/shots';
import { SLUG, singleShot } from './attacks';

const place = 'array';
const WARD = { reach: 9, allies: 2, ticks: seconds(0.9) } as const;
const MIRROR = { windup: 1.3, mostShots: 9 } as const;

const wardsOf = (world: World, warden: Enemy): Enemy[] =>
  world.enemies
    .filter((ally) => ally.kind !== warden.kind && ally.definition.recruit && ally.hp > 0 && distance(ally, warden) < WARD.reach)
    .slice(0, WARD.allies);

// Wardens skip each other, so one can always be hit.
const ward = defineAttack({
  name: 'ward',
  label: 'MEND',
  mark: { shape: 'puff', size: 0.6 },
  damage: 0,
  windup: seconds(0.4),
  cooldown: seconds(0.3),
  mobile: true,
  ready: (world, enemy) => wardsOf(world, enemy).length > 0,
  release(world, enemy, { name }) {
    const wards = wardsOf(world, enemy);
    for (const ally of wards) {
      inflict(world, ally, 'phased', 1, { source: enemy.kind, attack: name, unit: enemy.id }, WARD.ticks);
      announceBeam(world, 'mend', enemy, ally);
    }
    return { count: wards.length };
  },
});

const riposte = pursuit(
  'riposte',
  'LOCK-ON',
  {
    damage: 4,
    windup: MIRROR.windup,
    recovery: 0.5,
    cooldown: 2,
    mobile: false,
    ready: withinSight(16),
    onWindup: (world, enemy) =>
      inflict(world, enemy, 'mirrored', 1, { source: enemy.kind, attack: 'riposte', unit: enemy.id }, seconds(MIRROR.windup) + 1),
    release(_, enemy) {
      enemy.cues.length = Math.min(enemy.cues.length, enemy.status('mirrored')?.strength ?? 1);
      return { count: enemy.cues.length };
    },
  },
  repeat(MIRROR.mostShots, 5, fire(STEADY, { lead: 0.7, spreadDegrees: 9 })),
);

export const ARRAY_ENEMIES = {
  /** It leaves the room, and comes back on floor that it has marked. It is open then. */
  wraith: defineEnemy({
    hp: 60,
    speed: 3.5,
    radius: 0.58,
    mass: 9,
    turnRate: 8,
    flies: true,
    steer: holdRange(6, 12, 0.7),
    attacks: [vanish('blink', { damage: 9, windup: 0.45, recovery: 1.1, cooldown: 2.6 }, { radius: 2.2, flight: 1 })],
    recruit: { place, cost: 1.8, squad: 2, canBeElite: true },
  }),
  /** Its beam sweeps a wedge that cover stops. */
  prism: defineEnemy({
    hp: 85,
    speed: 2.2,
    radius: 0.66,
    mass: 18,
    turnRate: 4,
    steer: holdRange(7, 16, 0.2),
    attacks: [
      sweep('sweep', { damage: 8, windup: 0.9, recovery: 0.5, cooldown: 3, answer: 'hide', ready: withinSight(20) }, 1.6, {
        count: 1,
        startDegrees: -32,
        degreesPerSecond: 40,
      }),
    ],
    recruit: { place, cost: 2.2, squad: 1, canBeElite: true },
  }),
  /** Nothing hurts the two allies that it wards. */
  warden: defineEnemy({
    hp: 60,
    speed: 3.4,
    radius: 0.58,
    mass: 9,
    turnRate: 7,
    flies: true,
    steer: holdRange(7, 11, 0.5),
    attacks: [ward, singleShot(5, 3, SLUG, { mobile: true })],
    recruit: { place, cost: 2, squad: 1, canBeElite: false },
  }),
  /** Each hit on its raised mirror comes back as a shot. */
  mirror: defineEnemy({
    hp: 95,
    speed: 3,
    radius: 0.68,
    mass: 18,
    turnRate: 6,
    steer: holdRange(5, 10, 0.6),
    attacks: [riposte],
    recruit: { place, cost: 2.2, squad: 1, canBeElite: true },
  }),
};
