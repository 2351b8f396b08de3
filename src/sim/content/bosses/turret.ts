import { CORE } from '../../core/enemy';
import type { Step } from '../../core/pattern';
import type { Attack } from '../../core/world';
import { defineBoss } from '../../systems/enemies/define';
import { fire, repeat, wait } from '../../systems/enemies/patterns';
import { patrol } from '../../systems/enemies/steering';
import { bullet } from '../enemies/attacks';
import { ambush } from './ambush';
import { flanks } from './moves';
import { collapse } from './shells';
import { barrage, fanOf, OVERLOAD, pursuit, ringOf, SLOW, STEADY, spiralOf, splitting, sweep } from './shots';

const SHOT_GAP_TICKS = 6;
const ROUND = bullet({ speed: 16, range: 40, knock: 2 });
const aimed = fire(ROUND, { lead: 0, spreadDegrees: 4 });
const leading = fire(ROUND, { lead: 0.9, spreadDegrees: 4 });

const volley = (...pattern: Step[]): Attack =>
  pursuit('volley', 'LOCK-ON', { damage: 5.5, windup: 0.4, cooldown: 1.2, signature: true }, ...pattern);
const leadingVolley = volley(repeat(2, SHOT_GAP_TICKS, leading, wait(SHOT_GAP_TICKS), repeat(3, SHOT_GAP_TICKS, aimed)));

const ring = barrage(
  'ring',
  'RING',
  { damage: 11, windup: 0.8, cooldown: 3.5, from: 'leftBattery' },
  ...ringOf(SLOW, 60, 50, 40),
);
const fan = barrage(
  'fan',
  'SALVO',
  { damage: 5.5, windup: 0.7, cooldown: 3.2, from: 'rightBattery' },
  fanOf(STEADY, 7, 78),
  wait(22),
  fanOf(STEADY, 8, 91),
  wait(22),
  fanOf(splitting(8, 12), 3, 70),
);
const spiral = barrage('spiral', 'SPIRAL', { damage: 10, windup: 0.8, cooldown: 7, from: CORE }, spiralOf(SLOW, 5, 3, 45));
const GAZE = { damage: 12, windup: 2, cooldown: 9, from: CORE, ...OVERLOAD } as const;
/** Without its batteries, its beam no longer turns, but it burns hotter. */
const stare = sweep('gaze', { ...GAZE, damage: 20 }, 1, { count: 1, startDegrees: 0, degreesPerSecond: 0 });
const gaze = sweep('gaze', { ...GAZE, weakened: stare }, 2.4, { count: 1, startDegrees: -60, degreesPerSecond: 50 });

/** BASILISK-EM: a gun fortress that walks between anchors. */
export const TURRET = defineBoss({
  bossType: 'TURRET',
  hp: 11200,
  speed: 1.5,
  radius: 1.55,
  shotRadius: 1.8,
  mass: 400,
  turnRate: 5,
  steer: patrol,
  parts: flanks(['leftBattery', 'rightBattery'], 1600, [1.9, 0.3]),
  onPhase: collapse,
  phases: [
    { untilHp: 0.7, attacks: [volley(repeat([5, 8], SHOT_GAP_TICKS, aimed))] },
    { untilHp: 0.35, attacks: [ambush, leadingVolley, ring, fan, gaze] },
    { untilHp: 0, together: 2, attacks: [ambush, leadingVolley, spiral, ring, fan, gaze] },
  ],
});
