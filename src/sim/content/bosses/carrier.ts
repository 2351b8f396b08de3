import type { Random } from '../../core/math/random';
import { seconds } from '../../core/math/scalar';
import type { Attack, Enemy, World } from '../../core/world';
import { defineAttack, defineBoss } from '../../systems/enemies/define';
import { fire } from '../../systems/enemies/patterns';
import { spawnAround } from '../../systems/enemies/spawn';
import { holdRange } from '../../systems/enemies/steering';
import { bullet, singleShot } from '../enemies/attacks';

const DRONES = { fewest: 2, most: 4, maxAlive: 10, period: seconds(3) } as const;
const DEPLOY_WINDUP = seconds(0.5);
const DEPLOY_COOLDOWN = DRONES.period - DEPLOY_WINDUP;
const SHOT_WINDUP = seconds(0.5);
const BOLT = bullet({ speed: 14, range: 40, knock: 4 });

const dronesOf = (world: World): Enemy[] => world.enemies.filter(({ kind }) => kind === 'drone');
/** It waits for room for a whole batch rather than launch a lone drone. */
const hasRoom = (world: World): boolean => dronesOf(world).length + DRONES.fewest <= DRONES.maxAlive;

const deploy = (batch: (random: Random) => number): Attack =>
  defineAttack({
    name: 'deploy',
    label: 'DEPLOY',
    mark: { shape: 'puff', size: 2.6 },
    damage: 0,
    windup: DEPLOY_WINDUP,
    lock: 0,
    cooldown: DEPLOY_COOLDOWN,
    mobile: true,
    ready: hasRoom,
    release(world, boss) {
      const count = Math.min(batch(world.random), DRONES.maxAlive - dronesOf(world).length);
      spawnAround(world, boss, 'drone', count);
      return { count, dronesAlive: dronesOf(world).length };
    },
  });

const shot = singleShot(12, 0.7, BOLT, {
  mark: { shape: 'laser', size: 7 },
  windup: SHOT_WINDUP,
  mobile: true,
  ready(world, boss) {
    const untilDeploy = boss.cooldownOf('deploy');
    // A shot never delays the deploy's beat.
    return boss.seesTarget && (untilDeploy > SHOT_WINDUP || !hasRoom(world)) && untilDeploy < DEPLOY_COOLDOWN - SHOT_WINDUP / 2;
  },
});
const leadingShot: Attack = { ...shot, mark: { shape: 'reticle', size: 1 }, pattern: [fire(BOLT, { lead: 0.8 })] };

export const CARRIER = defineBoss({
  hp: 3200,
  speed: 2.3,
  radius: 1.55,
  mass: 300,
  turnRate: 4,
  steer: holdRange(7, 12, 0.7),
  phases: [
    { untilHp: 0.5, attacks: [deploy((random) => random.int(DRONES.fewest, DRONES.most)), shot] },
    { untilHp: 0, attacks: [deploy(() => DRONES.most), leadingShot] },
  ],
  onDeath(world) {
    for (const drone of dronesOf(world)) drone.hp = 0;
  },
});
