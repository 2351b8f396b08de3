import { CORE } from '../../core/enemy';
import { seconds } from '../../core/math/scalar';
import type { Attack } from '../../core/world';
import { defineBoss } from '../../systems/enemies/define';
import { fire, repeat, turn, wait } from '../../systems/enemies/patterns';
import { holdRange } from '../../systems/enemies/steering';
import { bullet, singleShot } from '../enemies/attacks';
import { ambush } from './ambush';
import { type Brood, deployOf, disband, flanks, fromAfar, hasRoomFor } from './moves';
import { bombard, collapse, lineToward } from './shells';
import { barrage, curving, fanOf, OVERLOAD, QUICK, ringOf, SLOW, STEADY, splitting } from './shots';

const DRONES: Brood = { id: 'drone', fewest: 2, most: 4, maxAlive: 10 };
const SHOT_WINDUP = seconds(0.5);
const BOLT = bullet({ speed: 14, range: 40, knock: 4 });

const deploy = deployOf(DRONES, 3);
const fullDeploy = deployOf({ ...DRONES, fewest: 3 }, 3);

const shot = singleShot(15, 0.7, BOLT, {
  mark: { shape: 'laser', size: 7 },
  windup: SHOT_WINDUP,
  mobile: true,
  signature: true,
  ready(world, boss) {
    const untilDeploy = boss.cooldownOf('deploy');
    // A shot never delays the deploy's beat.
    return (
      boss.seesTarget &&
      (untilDeploy > SHOT_WINDUP || !hasRoomFor(world, DRONES)) &&
      untilDeploy < deploy.cooldown - SHOT_WINDUP / 2
    );
  },
});
const slowShot: Attack = { ...shot, mark: { shape: 'reticle', size: 1 }, pattern: [fire(STEADY, { lead: 0.9 })] };
const leadingShot: Attack = { ...slowShot, pattern: [fire(QUICK, { lead: 0.9 })], weakened: slowShot };

const stingers = barrage(
  'stingers',
  'SALVO',
  { damage: 10, windup: 0.7, cooldown: 3, from: 'leftPod' },
  repeat(8, 7, turn(40), fire(curving(-45)), turn(-80), fire(curving(45)), turn(40)),
);
const carpet = bombard(
  'carpet',
  { damage: 14, windup: 0.5, cooldown: 5, from: 'rightPod' },
  { radius: 1.6, flight: 0.9 },
  lineToward(8, 2.6, 0),
);
/** Without its pods, its shots no longer split, but they are heavier. */
const LAST_RESORT = { damage: 14, cooldown: 2.4, ready: fromAfar } as const;
const BLOOM = { damage: 6, windup: 1.5, cooldown: 4, from: CORE, ...OVERLOAD } as const;
const bloom = barrage(
  'bloom',
  'OVERLOAD',
  { ...BLOOM, weakened: barrage('bloom', 'OVERLOAD', { ...BLOOM, ...LAST_RESORT }, fanOf(STEADY, 7, 130)) },
  fanOf(splitting(8, 14), 5, 130),
);
const POLLEN = { damage: 6, windup: 0.8, cooldown: 3.2, from: CORE } as const;
const pollen = barrage(
  'pollen',
  'RING',
  { ...POLLEN, weakened: barrage('pollen', 'RING', { ...POLLEN, ...LAST_RESORT }, ...ringOf(SLOW, 20)) },
  ...ringOf(SLOW, 30),
  wait(30),
  fanOf(splitting(8, 12), 4, 90),
);

/** HIVE-ARCH: a flying hive. */
export const CARRIER = defineBoss({
  bossType: 'CARRIER',
  hp: 10400,
  speed: 2.3,
  radius: 1.55,
  shotRadius: 1.9,
  mass: 300,
  turnRate: 4,
  steer: holdRange(7, 12, 0.7),
  parts: flanks(['leftPod', 'rightPod'], 2000, [2.9, 0]),
  onPhase: collapse,
  onDeath: disband,
  phases: [
    { untilHp: 0.7, attacks: [deploy, shot] },
    { untilHp: 0.35, attacks: [ambush, deploy, leadingShot, stingers, carpet, bloom, pollen] },
    { untilHp: 0, together: 2, attacks: [ambush, fullDeploy, leadingShot, pollen, stingers, carpet, bloom] },
  ],
});
