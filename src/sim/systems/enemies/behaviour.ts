import { ARRIVAL_TICKS } from '../../core/enemy';
import { seconds, TICK_SECONDS, TICKS_PER_SECOND } from '../../core/math/scalar';
import { distance, length, normalize, turnToward, type Vec } from '../../core/math/vector';
import type { Cue } from '../../core/pattern';
import { nearestOf } from '../../core/targeting';
import type { Attack, Enemy, World } from '../../core/world';
import { stepPoise } from '../combat/stagger';
import { speedScaleOf, stepStatuses } from '../combat/statuses';
import { lureOf } from '../mechs/companions';
import { endAttack, open, releaseAttack, startAttack } from './attacks';
import { burn } from './beams';
import { fireCue } from './patterns';
import { stepPhase } from './phases';

/** Enemies look about this often, each on its own tick. */
const THINK_TICKS = 6;
const GRIP = 0.14;
const STUCK_TICKS = seconds(1.2);
const SHOVE_SPEED = 5;
const toTarget: Vec = { x: 0, z: 1 };

function walk(enemy: Enemy, pace: number): void {
  const speed = enemy.definition.speed * enemy.traits.speed * (enemy.statuses.length > 0 ? speedScaleOf(enemy) : 1) * pace;
  enemy.drive.x += (enemy.wish.x * speed - enemy.drive.x) * GRIP;
  enemy.drive.z += (enemy.wish.z * speed - enemy.drive.z) * GRIP;
}

/** An enemy that pushes without moving breaks the props beside it and shoves itself sideways. */
function breakFree(world: World, enemy: Enemy): void {
  const { wish, previous } = enemy;
  const trying = wish.x * wish.x + wish.z * wish.z > 0.5;
  const blocked = length(enemy.x - previous.x, enemy.z - previous.z) < 0.15 * enemy.definition.speed * TICK_SECONDS;
  enemy.stuckTicks = trying && blocked ? enemy.stuckTicks + THINK_TICKS : 0;
  if (enemy.stuckTicks < STUCK_TICKS) return;
  enemy.stuckTicks = 0;
  enemy.side = -enemy.side;
  enemy.push.x = -wish.z * enemy.side * SHOVE_SPEED;
  enemy.push.z = wish.x * enemy.side * SHOVE_SPEED;
  for (const prop of world.props) if (distance(prop, enemy) < prop.radius + enemy.radius + 0.3) prop.hp = 0;
}

/** One tick of an attack that has been released. */
function playAttack(world: World, enemy: Enemy, attack: Attack): void {
  while (enemy.cues[0]?.tick === enemy.attackTick) fireCue(world, enemy, attack, enemy.cues.shift() as Cue);
  if (attack.beams) burn(world, enemy, attack);
  enemy.attackTick++;
  if (enemy.timer-- > 0) return;
  if (attack.opens === 'recovery') open(enemy, attack.recovery);
  endAttack(enemy);
}

function continueAttack(world: World, enemy: Enemy, attack: Attack): void {
  if (enemy.state === 'windup' && --enemy.timer === 0) releaseAttack(world, enemy, attack);
  if (enemy.state === 'attack' && attack.contact) {
    enemy.drive.x = enemy.facing.x * attack.contact.speed;
    enemy.drive.z = enemy.facing.z * attack.contact.speed;
  } else walk(enemy, attack.mobile ? 1 : 0);
  if (enemy.state === 'attack') playAttack(world, enemy, attack);
}

function think(world: World, enemy: Enemy): void {
  // An attack stays with the target that it was announced to.
  if (!enemy.attack && (world.friendlies.length > 1 || world.companions.length > 0 || enemy.target !== world.player)) {
    enemy.target = lureOf(world) ?? nearestOf(world.friendlies, enemy, Infinity) ?? world.player;
  }
  enemy.seesTarget = world.room.cover.sees(enemy, enemy.target);
  enemy.definition.steer(enemy.wish, world, enemy);
  if (enemy.state === 'move') breakFree(world, enemy);
}

/** Carries a machine that is under the floor or scattered, and brings it back. */
function travel(world: World, enemy: Enemy, away: NonNullable<Enemy['away']>): void {
  const ticks = away.ticksLeft--;
  enemy.push.x = enemy.push.z = 0;
  enemy.drive.x = ticks > 0 ? ((away.to.x - enemy.x) * TICKS_PER_SECOND) / ticks : 0;
  enemy.drive.z = ticks > 0 ? ((away.to.z - enemy.z) * TICKS_PER_SECOND) / ticks : 0;
  if (ticks > 0) return;
  enemy.away = null;
  enemy.returnTick = world.run.tick;
  for (const piece of [enemy, ...enemy.parts]) piece.hidden = false;
  world.physics.setLevel(enemy, 'floor');
}

/** Inside this share of the way from the centre to the walls, a target is not running laps. */
const INNER_SHARE = 0.45;

function watchLaps({ room, player: { x, z, previous } }: World, boss: Enemy): void {
  const out = length(x / room.width, z / room.depth);
  const turned = (previous.x * z - previous.z * x) / (room.width * room.depth * (out * out + 1e-9));
  boss.lapRate += (turned - boss.lapRate) * 0.1;
  boss.lap = 2 * out < INNER_SHARE || boss.lapRate * boss.lap < 0 ? 0 : boss.lap + turned;
}

/** A dash cuts a boss's entrance short. */
function isSkipped({ player, run }: World, enemy: Enemy): boolean {
  return enemy.isBoss && enemy.state === 'arriving' && player.dashTick === run.tick;
}

function stepEnemy(world: World, enemy: Enemy): void {
  const { exposure } = enemy.definition;
  stepStatuses(world, enemy);
  if (enemy.poise) stepPoise(enemy.poise);
  stepPhase(world, enemy);
  if (enemy.hp <= 0) return;
  if (enemy.isBoss) watchLaps(world, enemy);
  if (exposure) enemy.damageTaken = enemy.traits.damageTaken * exposure(enemy);
  if (isSkipped(world, enemy)) enemy.timer = Math.min(enemy.timer, ARRIVAL_TICKS);
  act(world, enemy);
  if (enemy.away) travel(world, enemy, enemy.away);
  for (let i = 0; i < enemy.mounts.length; i++) {
    const mount = enemy.mounts[i] as Enemy;
    stepStatuses(world, mount);
    if (mount.hp > 0) act(world, mount);
  }
}

function act(world: World, enemy: Enemy): void {
  const { attack, cooldowns } = enemy;
  const haste = enemy.traits.haste * (enemy.body.isBoss ? 1 : world.threat.haste);
  for (let i = 0; i < cooldowns.length; i++)
    cooldowns[i] = Math.max(0, (cooldowns[i] as number) - (enemy.attacks[i]?.signature ? 1 : haste));
  if ((world.roomTick + enemy.id) % THINK_TICKS === 0) think(world, enemy);
  normalize(toTarget, enemy.target.x - enemy.x, enemy.target.z - enemy.z);
  const aiming = attack ? enemy.state === 'windup' && enemy.timer > attack.lock : enemy.state !== 'stunned';
  if (aiming) turnToward(enemy.facing, toTarget, enemy.definition.turnRate * TICK_SECONDS);
  if (attack) continueAttack(world, enemy, attack);
  else if (enemy.state === 'move') {
    walk(enemy, 1);
    startAttack(world, enemy, toTarget);
  } else {
    walk(enemy, 0);
    if (--enemy.timer <= 0) enemy.state = 'move';
  }
}

export function stepEnemies(world: World): void {
  for (let i = 0, count = world.enemies.length; i < count; i++) stepEnemy(world, world.enemies[i] as Enemy);
}
