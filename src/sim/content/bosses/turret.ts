import { seconds } from '../../core/math/scalar';
import type { Step } from '../../core/pattern';
import type { Attack } from '../../core/world';
import { defineAttack, defineBoss } from '../../systems/enemies/define';
import { fire, repeat, wait } from '../../systems/enemies/patterns';
import { patrol } from '../../systems/enemies/steering';
import { bullet } from '../enemies/attacks';

const SHOT_GAP_TICKS = 6;
const ROUND = bullet({ speed: 15, range: 40, knock: 2 });
const aimed = fire(ROUND, { lead: 0, spreadDegrees: 4 });
const leading = fire(ROUND, { lead: 0.8, spreadDegrees: 4 });

const volley = (...pattern: Step[]): Attack =>
  defineAttack({
    name: 'volley',
    label: 'LOCK-ON',
    mark: { shape: 'reticle', size: 1.3 },
    damage: 3,
    windup: seconds(0.4),
    lock: 0,
    cooldown: seconds(1.2),
    mobile: true,
    ready: () => true,
    pattern,
  });

export const TURRET = defineBoss({
  hp: 4000,
  speed: 1.5,
  radius: 1.55,
  mass: 400,
  turnRate: 5,
  steer: patrol,
  phases: [
    { untilHp: 0.5, attacks: [volley(repeat([5, 8], SHOT_GAP_TICKS, aimed))] },
    { untilHp: 0, attacks: [volley(repeat(4, SHOT_GAP_TICKS, leading, wait(SHOT_GAP_TICKS), aimed))] },
  ],
});
