import { seconds } from '../../core/math/scalar';
import { distance } from '../../core/math/vector';
import type { Attack, Enemy, World } from '../../core/world';
import { markBlast } from '../../systems/combat/hazards';
import { gapToTarget, leadTarget, withinSight } from '../../systems/enemies/aim';
import { stun } from '../../systems/enemies/attacks';
import { defineAttack, defineBoss } from '../../systems/enemies/define';
import { chase } from '../../systems/enemies/steering';

const DASH_SPEED = 24;
/** The dash's average speed, counting its wind-up: a fierce chaser may aim by it at where the player is heading. */
const FIERCE_LEAD_SPEED = 13;
const STUN_TICKS = seconds(1.5);
const SHOCKWAVE = { radius: 5, damage: 16, ticks: seconds(0.8) } as const;
/** A wall has stopped the dash once it takes this share of its speed. Less is a graze. */
const STOPPED_SHARE = 0.25;

/** Returns whether the wall stopped it. */
function crash(world: World, boss: Enemy): boolean {
  if (distance(boss, boss.previous) * seconds(1) > DASH_SPEED * (1 - STOPPED_SHARE)) return false;
  stun(boss, STUN_TICKS);
  if (boss.poise) boss.poise.openTicks = STUN_TICKS;
  world.events.push({ tick: world.run.tick, type: 'slammed', heavy: true, x: boss.x, z: boss.z });
  return true;
}

const dash = defineAttack({
  name: 'dash',
  label: 'CHARGE',
  mark: { shape: 'line', size: 9 },
  damage: 30,
  windup: seconds(0.6),
  duration: seconds(0.85),
  recovery: seconds(0.5),
  cooldown: seconds(1.7),
  contact: { speed: DASH_SPEED, knock: 22 },
  ready: withinSight(22),
  onWall: crash,
});

const fierceDash: Attack = {
  ...dash,
  aim: (world, boss) => leadTarget(boss, boss.target, FIERCE_LEAD_SPEED, world.random.int(0, 1)),
  onWall(world, boss) {
    if (!crash(world, boss)) return;
    const blast = {
      radius: SHOCKWAVE.radius,
      toHostile: 0,
      toFriendly: SHOCKWAVE.damage * boss.damageScale,
      knock: 14,
      grounded: true,
    } as const;
    markBlast(world, boss, blast, SHOCKWAVE.ticks, { source: boss.kind, attack: 'shockwave' }, 'SHOCKWAVE');
  },
};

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
  ready: (_, boss) => boss.cooldownOf(dash.name) > 0 && gapToTarget(boss) < 4,
});

export const CHASER = defineBoss({
  hp: 4200,
  speed: 4.8,
  radius: 1.4,
  mass: 200,
  turnRate: 4.5,
  steer: chase,
  phases: [
    { untilHp: 0.5, attacks: [dash, bump] },
    { untilHp: 0, attacks: [fierceDash, bump] },
  ],
});
