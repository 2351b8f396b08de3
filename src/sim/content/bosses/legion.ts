import { CORE } from '../../core/enemy';
import { seconds } from '../../core/math/scalar';
import type { Attack } from '../../core/world';
import { defineBoss } from '../../systems/enemies/define';
import { fire, repeat, turn, wait } from '../../systems/enemies/patterns';
import { holdRange } from '../../systems/enemies/steering';
import { ambush } from './ambush';
import { deployOf, disband, flanks, hasJustReturned, minionsOf, vanish } from './moves';
import { collapse } from './shells';
import { barrage, bossAttack, curving, fanOf, pursuit, QUICK, RISING, ringOf, STEADY, splitting } from './shots';

const deploy = deployOf({ id: 'mote', fewest: 3, most: 4, maxAlive: 10 }, 3.5, { name: 'hatch' });

/** Sends some of the flock at the target, one after another. */
const dive = (count: number): Attack =>
  bossAttack(
    'dive',
    'LUNGE',
    { shape: 'puff', size: 2 },
    {
      damage: 0,
      windup: 0.5,
      cooldown: 4,
      from: CORE,
      duration: seconds(1),
      ready: (world) => minionsOf(world, 'mote').length > 1,
      release(world) {
        const divers = minionsOf(world, 'mote').slice(0, count);
        divers.forEach((mote, i) => {
          mote.charges = 1;
          mote.cooldowns.fill(i * seconds(0.25));
        });
        return { count: divers.length };
      },
    },
  );
const scatter = vanish('scatter', { damage: 10, windup: 0.6, cooldown: 9, recovery: 1.4 }, { radius: 3.6, flight: 1.2 });
const helix = barrage(
  'helix',
  'SPIRAL',
  { damage: 10, windup: 0.7, cooldown: 4.5, from: 'leftQueen' },
  repeat(2, 22, ...ringOf(curving(28), 14), turn(15)),
);
const spores = barrage('spores', 'SALVO', { damage: 14, windup: 0.8, cooldown: 9, from: CORE }, fanOf(splitting(9, 14), 3, 100));
const wave = barrage(
  'wave',
  'SALVO',
  { damage: 5, windup: 0.7, cooldown: 5, from: 'rightQueen' },
  turn(-50),
  repeat(11, 5, fire(STEADY), turn(10)),
  wait(14),
  repeat(11, 5, turn(-10), fire(STEADY)),
);
const sting = pursuit(
  'sting',
  'LOCK-ON',
  { damage: 4, windup: 0.55, cooldown: 4, from: CORE },
  repeat(2, 10, fire(QUICK, { lead: 0.95, spreadDegrees: 2 })),
);
const burst = barrage(
  'burst',
  'RING',
  { damage: 9, windup: 0.5, cooldown: 2, from: CORE, answer: 'dash', ready: hasJustReturned },
  ...ringOf(RISING, 30),
);

/** LEGION: a swarm that flies as one body, and can scatter and form again. */
export const legion = defineBoss({
  bossType: 'CARRIER',
  sector: 3,
  hp: 106000,
  speed: 3,
  radius: 1.6,
  shotRadius: 2.1,
  mass: 300,
  turnRate: 3,
  steer: holdRange(7, 12, 0.8),
  parts: flanks(['leftQueen', 'rightQueen'], 10700, [2.5, 0]),
  onPhase: collapse,
  onDeath: disband,
  phases: [
    { untilHp: 0.7, attacks: [ambush, deploy, sting, dive(3), spores, wave, helix] },
    { untilHp: 0.35, together: 2, attacks: [ambush, deploy, scatter, sting, dive(4), spores, helix, wave] },
    { untilHp: 0, together: 3, attacks: [ambush, deploy, scatter, burst, sting, dive(6), spores, helix, wave] },
  ],
});
