import { markedLength } from '../../core/attack';
import { at } from '../../core/math/lists';
import { seconds } from '../../core/math/scalar';
import type { Vec } from '../../core/math/vector';
import type { Attack, Enemy, World } from '../../core/world';
import { unroll } from './patterns';

/** An attack with the body starts only when the enemy faces its target to within this cosine. */
const FACING_TO_ATTACK = 0.9;

/** A boss begins two wind-ups no closer than this, so that each can be read. */
const WINDUP_GAP_TICKS = seconds(0.6);

const isBusy = ({ attack }: Enemy): boolean => attack !== null && !attack.signature;

/** Whether the whole machine has room for one more attack. */
function hasTurn(world: World, { body }: Enemy, attack: Attack): boolean {
  if (body.mounts.length === 0) return true;
  if (body.state === 'stunned' || body.state === 'arriving' || body.hidden) return false;
  if (attack.signature) return true;
  const busy = Number(isBusy(body)) + body.mounts.filter(isBusy).length;
  return busy < (at(body.definition.phases, body.phase).together ?? 1) && world.run.tick - body.windupTick >= WINDUP_GAP_TICKS;
}

export function formOf(attack: Attack, { body }: Enemy): Attack {
  return attack.weakened && body.parts.every(({ hp }) => hp <= 0) ? attack.weakened : attack;
}

/** Leaves a machine open to impact for a while. */
export function open({ poise }: Enemy, ticks: number): void {
  if (poise) poise.openTicks = Math.max(poise.openTicks, ticks);
}

/** Starts the wind-up of the first attack that is ready. Every attack goes through here, and so is announced. */
export function startAttack(world: World, enemy: Enemy, toTarget: Vec): void {
  const { attacks } = enemy;
  for (let i = 0; i < attacks.length; i++) {
    if ((enemy.cooldowns[i] as number) > 0) continue;
    const attack = formOf(attacks[i] as Attack, enemy);
    if (!hasTurn(world, enemy, attack) || !attack.ready(world, enemy)) continue;
    if (attack.contact) {
      if (enemy.facing.x * toTarget.x + enemy.facing.z * toTarget.z < FACING_TO_ATTACK) continue;
      Object.assign(enemy.facing, attack.aim?.(world, enemy) ?? toTarget);
    }
    enemy.attack = attack;
    enemy.state = 'windup';
    enemy.timer = attack.windup;
    if (!attack.signature) enemy.body.windupTick = world.run.tick;
    if (attack.opens === 'windup') open(enemy, attack.windup);
    attack.onWindup?.(world, enemy);
    const { kind: source, id: unit, x, z } = enemy;
    world.events.push({ tick: world.run.tick, type: 'telegraph', source, label: attack.label, unit, x, z });
    return;
  }
}

export function releaseAttack(world: World, enemy: Enemy, attack: Attack): void {
  const { kind: source, id: unit, x, z, lane } = enemy;
  const event = { tick: world.run.tick, type: 'attack' as const, source, attack: attack.name, count: 1, unit, x, z };
  world.events.push(event);
  enemy.state = 'attack';
  enemy.firedTick = world.run.tick;
  enemy.timer = attack.duration;
  enemy.attackTick = 0;
  if (attack.contact) {
    Object.assign(lane, { x, z, halfWidth: enemy.radius, length: markedLength(world.room, enemy, attack) });
    Object.assign(lane.along, enemy.facing);
  }
  if (attack.pattern) {
    const { cues, ticks } = unroll(attack.pattern, world.random);
    enemy.cues = cues;
    enemy.timer = ticks;
    event.count = cues.reduce((sum, { salvo }) => sum + salvo.count, 0);
  }
  Object.assign(event, attack.release?.(world, enemy, attack));
}

/** Ends the current attack and starts its cooldown. */
export function endAttack(enemy: Enemy): void {
  const { attack } = enemy;
  if (!attack) return;
  const index = enemy.attacks.findIndex(({ name }) => name === attack.name);
  if (index >= 0) enemy.cooldowns[index] = attack.cooldown;
  enemy.state = attack.recovery > 0 ? 'recover' : 'move';
  enemy.timer = attack.recovery;
  enemy.attack = null;
  enemy.cues.length = 0;
  if (attack.contact) {
    enemy.drive.x = 0;
    enemy.drive.z = 0;
  }
}

/** Ends whatever an enemy and its parts are doing, and leaves it standing for a while. */
export function stun(enemy: Enemy, ticks: number): void {
  for (const attacker of [enemy, ...enemy.mounts]) endAttack(attacker);
  enemy.timer = Math.max(ticks, enemy.state === 'stunned' ? enemy.timer : 0);
  enemy.state = 'stunned';
}
