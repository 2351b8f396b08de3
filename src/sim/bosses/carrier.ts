import { shotStats } from '../combat/shot';
import { fireShot, leadPlayer, ringOf } from '../enemies/attacks';
import { dronesAlive } from '../enemies/behaviour';
import { ENEMIES, singleShot } from '../enemies/catalog';
import { defineAttack, type EnemyDefinition } from '../enemies/definition';
import { spawnAround } from '../enemies/enemy';
import { holdRange } from '../enemies/steering';
import { seconds } from '../math/scalar';

const DRONES = { fewest: 2, most: 4, maxAlive: 10, period: seconds(3) } as const;
const DEPLOY_WINDUP = seconds(0.5);
const SHOT_WINDUP = seconds(0.5);
const BOLT = shotStats({ speed: 14, range: 40, knock: 4 });

const deploy = defineAttack({
  name: 'deploy',
  label: 'DEPLOY',
  mark: { shape: 'puff', size: 2.6 },
  damage: 0,
  windup: DEPLOY_WINDUP,
  lock: 0,
  cooldown: DRONES.period - DEPLOY_WINDUP,
  mobile: true,
  // It waits for room for a whole batch rather than launch a lone drone.
  ready: (world) => dronesAlive(world) + DRONES.fewest <= DRONES.maxAlive,
  release(world, boss) {
    const wanted = boss.fierce ? DRONES.most : world.random.int(DRONES.fewest, DRONES.most);
    const count = Math.min(wanted, DRONES.maxAlive - dronesAlive(world));
    spawnAround(world, boss, 'drone', ENEMIES.drone, ringOf(boss.facing, count));
    return count;
  },
});

const shot = singleShot(12, 0.7, {
  mark: { shape: 'laser', size: 7 },
  windup: SHOT_WINDUP,
  mobile: true,
  ready(world, boss) {
    const untilDeploy = boss.cooldowns[0] ?? 0;
    // A shot never delays the deploy's beat.
    return (
      boss.seesPlayer &&
      (untilDeploy > SHOT_WINDUP || !deploy.ready(world, boss)) &&
      untilDeploy < deploy.cooldown - SHOT_WINDUP / 2
    );
  },
  release(world, boss, attack) {
    fireShot(world, boss, attack, BOLT, boss.fierce ? leadPlayer(world, boss, BOLT.speed, 0.8) : boss.facing, 0);
    return 1;
  },
});

export const CARRIER: EnemyDefinition = {
  boss: true,
  hp: 3200,
  speed: 2.3,
  radius: 1.55,
  mass: 300,
  turnRate: 4,
  steer: holdRange(7, 12, 0.7),
  attacks: [deploy, shot],
};
