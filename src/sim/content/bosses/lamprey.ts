import { CORE } from '../../core/enemy';
import { seconds } from '../../core/math/scalar';
import type { Attack } from '../../core/world';
import { withinSight } from '../../systems/enemies/aim';
import { defineBoss } from '../../systems/enemies/define';
import { fire, repeat } from '../../systems/enemies/patterns';
import { chase } from '../../systems/enemies/steering';
import { ambush } from './ambush';
import { crash, cutOff, flanks, hasJustReturned, vanish } from './moves';
import { bombard, collapse, lineToward } from './shells';
import { barrage, bossAttack, pursuit, QUICK, ringOf, SLOW, spiralOf, splitting } from './shots';

const drill = bossAttack(
  'drill',
  'CHARGE',
  { shape: 'line', size: 9 },
  {
    damage: 21,
    windup: 0.65,
    cooldown: 2.4,
    recovery: 0.5,
    duration: seconds(0.75),
    lock: seconds(0.65),
    contact: { speed: 21, knock: 20 },
    aim: cutOff(12),
    ready: withinSight(15),
    onWall: crash,
  },
);
const burrow = (cooldown: number): Attack =>
  vanish('burrow', { damage: 16, windup: 0.6, cooldown, recovery: 1.3 }, { radius: 3.3, flight: 1.15 });
const spoil = barrage(
  'spoil',
  'RING',
  { damage: 9, windup: 0.5, cooldown: 2, from: CORE, answer: 'dash', ready: hasJustReturned },
  ...ringOf(SLOW, 30),
);
const fissure = (...degrees: number[]): Attack =>
  bombard(
    'fissure',
    { damage: 16, windup: 0.5, cooldown: 4, from: 'leftAuger' },
    { radius: 1.5, flight: 0.85, grounded: true },
    lineToward(8, 2.4, ...degrees),
  );
const swarf = barrage(
  'swarf',
  'SPIRAL',
  { damage: 5, windup: 0.7, cooldown: 6, from: 'rightAuger' },
  spiralOf(splitting(6, 4), 2, 2, 130, 12),
);
const spit = pursuit(
  'spit',
  'LOCK-ON',
  { damage: 5, windup: 0.6, cooldown: 2.7, from: CORE },
  repeat(3, 12, fire(QUICK, { lead: 1 })),
);

/** LAMPREY: a borer that goes under the floor. */
export const lamprey = defineBoss({
  bossType: 'CHASER',
  sector: 2,
  hp: 44000,
  speed: 4.2,
  radius: 1.45,
  shotRadius: 1.8,
  mass: 400,
  turnRate: 4,
  steer: chase,
  parts: flanks(['leftAuger', 'rightAuger'], 3700, [1.8, 0.6]),
  onPhase: collapse,
  phases: [
    { untilHp: 0.7, attacks: [ambush, fissure(0), swarf, drill, burrow(7), spit] },
    { untilHp: 0.35, together: 2, attacks: [ambush, burrow(6), drill, spoil, fissure(0), swarf, spit] },
    { untilHp: 0, together: 3, attacks: [ambush, burrow(4), drill, spoil, fissure(-32, 0, 32), swarf, spit] },
  ],
});
