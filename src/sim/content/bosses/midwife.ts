import { CORE } from '../../core/enemy';
import { distance, type Vec } from '../../core/math/vector';
import type { Attack, World } from '../../core/world';
import { announceBeam } from '../../systems/combat/sides';
import { defineBoss } from '../../systems/enemies/define';
import { fire, repeat, wait } from '../../systems/enemies/patterns';
import { spawnEnemy } from '../../systems/enemies/spawn';
import { holdRange } from '../../systems/enemies/steering';
import { ambush } from './ambush';
import { deployOf, disband, flanks, minionsOf } from './moves';
import { bombard, collapse, lineToward } from './shells';
import { barrage, bossAttack, fanOf, pursuit, QUICK, ringOf, SLOW, splitting } from './shots';

/** More drones than these can close every way off a wall when they lunge together. */
const deploy = deployOf({ id: 'drone', fewest: 3, most: 4, maxAlive: 6 }, 4, { name: 'cast' });

/** The latest wrecks that lie clear of every body. */
function usableWrecks(world: World): Vec[] {
  const bodies = [...world.mechs, ...world.enemies];
  return world.wrecks.slice(-8).filter((wreck) => bodies.every((body) => distance(body, wreck) > body.radius + 2));
}

const build = (most: number): Attack =>
  bossAttack(
    'build',
    'BUILD',
    { shape: 'puff', size: 2 },
    {
      damage: 0,
      windup: 1.2,
      cooldown: 5,
      from: 'crane',
      answer: 'stagger',
      opens: 'windup',
      ready: (world) => minionsOf(world, 'gunNest').length < most && usableWrecks(world).length > 0,
      release(world, crane) {
        const wreck = usableWrecks(world).at(-1);
        if (!wreck) return { count: 0 };
        world.wrecks.splice(world.wrecks.indexOf(wreck), 1);
        announceBeam(world, 'cutter', crane, wreck);
        spawnEnemy(world, 'gunNest', wreck);
        return { count: 1 };
      },
    },
  );
const pour = bombard(
  'pour',
  { damage: 9, windup: 0.6, cooldown: 7, from: 'ladle' },
  { radius: 1.7, flight: 0.95, leaves: 'molten' },
  lineToward(5, 3, 0),
);
const rivets = pursuit(
  'rivets',
  'LOCK-ON',
  { damage: 9.5, windup: 0.6, cooldown: 3.4, from: CORE },
  repeat(2, 10, fire(QUICK, { lead: 0.9 })),
);
const slag = barrage('slag', 'SALVO', { damage: 12.5, windup: 0.7, cooldown: 5, from: 'ladle' }, fanOf(splitting(8, 14), 3, 80));
/** One dash cannot cross both rings, so from 10 m out a mech fits between two shots. */
const blowOff = barrage(
  'blowOff',
  'RING',
  { damage: 7, windup: 1, cooldown: 8, from: CORE, answer: 'dash' },
  ...ringOf(SLOW, 40, 36, -50),
  wait(50),
  ...ringOf(SLOW, 40, 36, 280),
);

/** MIDWIFE: a foundry that builds guns from the wrecks of its own drones. */
export const midwife = defineBoss({
  bossType: 'CARRIER',
  sector: 2,
  hp: 44000,
  speed: 1.9,
  radius: 1.7,
  shotRadius: 2.1,
  mass: 700,
  turnRate: 2.5,
  steer: holdRange(7, 12, 0.6),
  parts: flanks(['crane', 'ladle'], 4400, [2.4, 0.3]),
  onPhase: collapse,
  onDeath: disband,
  phases: [
    { untilHp: 0.7, attacks: [ambush, deploy, rivets, slag, build(2), pour] },
    { untilHp: 0.35, together: 2, attacks: [ambush, deploy, slag, rivets, build(3), pour] },
    { untilHp: 0, together: 3, attacks: [ambush, deploy, blowOff, slag, rivets, build(4), pour] },
  ],
});
