import { markBlast } from '../combat/hazards';
import { endAttack, gapToPlayer, leadPlayer, withinSight } from '../enemies/attacks';
import { defineAttack, type EnemyDefinition } from '../enemies/definition';
import { chase } from '../enemies/steering';
import { seconds } from '../math/scalar';
import { distance } from '../math/vector';

const DASH_SPEED = 24;
/** The dash's average speed, counting its wind-up: a fierce chaser may aim by it at where the player is heading. */
const FIERCE_LEAD_SPEED = 13;
const STUN_TICKS = seconds(1.5);
const SHOCKWAVE = { radius: 5, damage: 16, ticks: seconds(0.8) } as const;
const DASH_TICKS = seconds(0.85);
/** A wall has stopped the dash once it takes this share of its speed. Less is a graze. */
const STOPPED_SHARE = 0.25;

const dash = defineAttack({
  name: 'dash',
  label: 'CHARGE',
  mark: { shape: 'line', size: 9 },
  damage: 30,
  windup: seconds(0.6),
  duration: DASH_TICKS,
  recovery: seconds(0.5),
  cooldown: seconds(1.7),
  contact: { speed: DASH_SPEED, knock: 22 },
  aim: (world, boss) => leadPlayer(world, boss, FIERCE_LEAD_SPEED, boss.fierce ? world.random.int(0, 1) : 0),
  ready: withinSight(22),
  onWall(world, boss) {
    if (distance(boss, boss.previous) * seconds(1) > DASH_SPEED * (1 - STOPPED_SHARE)) return;
    endAttack(boss);
    boss.state = 'stunned';
    boss.timer = STUN_TICKS;
    world.events.push({ tick: world.run.tick, type: 'slammed', heavy: true, x: boss.x, z: boss.z });
    if (!boss.fierce) return;
    const blast = { radius: SHOCKWAVE.radius, toEnemies: 0, toPlayer: SHOCKWAVE.damage * boss.damageScale, knock: 14 };
    markBlast(world, boss, blast, SHOCKWAVE.ticks, { source: boss.kind, attack: 'shockwave' }, 'SHOCKWAVE');
  },
});

const bump = defineAttack({
  name: 'bump',
  label: 'BUMP',
  mark: { shape: 'line', size: 3.6 },
  damage: 20,
  windup: seconds(0.55),
  duration: seconds(0.3),
  recovery: seconds(0.4),
  cooldown: seconds(1),
  contact: { speed: 9, knock: 18 },
  ready: (world, boss) => (boss.cooldowns[0] ?? 0) > 0 && gapToPlayer(world, boss) < 4,
});

export const CHASER: EnemyDefinition = {
  boss: true,
  hp: 4200,
  speed: 4.8,
  radius: 1.4,
  mass: 200,
  turnRate: 4.5,
  steer: chase,
  attacks: [dash, bump],
};
