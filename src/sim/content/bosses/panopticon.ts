import { CORE } from '../../core/enemy';
import type { Attack } from '../../core/world';
import { defineBoss } from '../../systems/enemies/define';
import { fire, repeat, wait } from '../../systems/enemies/patterns';
import { patrol } from '../../systems/enemies/steering';
import { ambush } from './ambush';
import { collapse } from './shells';
import { barrage, bossAttack, DART, fanOf, pursuit, QUICK, ringOf, SLOW, spiralOf, splitting, sweep } from './shots';

/** The share of damage that each standing pylon keeps from the body. */
const PYLON_SHIELD = 0.2;
const PYLON = { hp: 7300, radius: 0.9, parts: 10 } as const;

const wheel = (count: number, degreesPerSecond: number): Attack =>
  sweep('wheel', { damage: 8, windup: 1.1, cooldown: 5, recovery: 1.6, opens: 'recovery' }, 5, {
    count,
    startDegrees: -Math.sign(degreesPerSecond) * (180 / count),
    degreesPerSecond,
  });
const tracers = pursuit(
  'tracers',
  'LOCK-ON',
  { damage: 3.6, windup: 0.5, cooldown: 2.8, from: CORE },
  repeat(2, 8, fire(QUICK, { lead: 0.9, spreadDegrees: 3 })),
  wait(8),
  // Leading shots alone would never hit a mech that shuffles on the spot.
  fire(QUICK, { lead: 0 }),
);
const lattice = (volleys: number): Attack =>
  barrage(
    'lattice',
    'SALVO',
    { damage: 15, windup: 0.8, cooldown: 9, from: CORE },
    repeat(volleys, 40, fanOf(splitting(8, 10), 4, 120)),
  );
const spiral = barrage(
  'spiral',
  'SPIRAL',
  { damage: 9, windup: 0.8, cooldown: 8, from: 'leftPylon' },
  spiralOf(SLOW, 6, 2.4, 30, 14),
);
const halo = barrage('halo', 'RING', { damage: 6, windup: 0.8, cooldown: 7, from: 'rightPylon' }, ...ringOf(SLOW, 52, 55, -35));
const lance = bossAttack(
  'lance',
  'AIM',
  { shape: 'laser', size: 40 },
  { damage: 6, windup: 1, cooldown: 4, from: 'rearPylon', pattern: [repeat(3, 4, fire(DART))] },
);
const verdict = pursuit(
  'verdict',
  'OVERLOAD',
  { damage: 3, windup: 2.2, cooldown: 13, from: CORE, answer: 'hide', opens: 'windup' },
  repeat(7, 12, fire(DART, { lead: 0.7, count: 2, stepDegrees: 7 })),
);

/** PANOPTICON: a fortress of turning beams, behind three shield pylons. */
export const panopticon = defineBoss({
  bossType: 'TURRET',
  sector: 3,
  hp: 69000,
  speed: 0.8,
  radius: 1.7,
  shotRadius: 1.9,
  mass: 2000,
  turnRate: 0.7,
  steer: patrol,
  parts: {
    leftPylon: { ...PYLON, at: [-2.5, 1.45] },
    rightPylon: { ...PYLON, at: [2.5, 1.45] },
    rearPylon: { ...PYLON, at: [0, -2.9] },
  },
  exposure: ({ parts }) => 1 - PYLON_SHIELD * parts.filter(({ gone }) => !gone).length,
  onPhase: collapse,
  phases: [
    { untilHp: 0.7, together: 2, attacks: [ambush, tracers, spiral, lance, wheel(2, 20), halo, lattice(1)] },
    { untilHp: 0.35, together: 3, attacks: [ambush, wheel(3, -20), tracers, lattice(2), lance, verdict, spiral, halo] },
    { untilHp: 0, together: 3, attacks: [ambush, wheel(4, 22), tracers, lattice(3), lance, verdict, spiral, halo] },
  ],
});
