// What bosses do with their bodies, and the minions that they launch.

import type { PartDefinition } from '../../core/enemy';
import { bestBy } from '../../core/math/lists';
import { seconds } from '../../core/math/scalar';
import { distance, type Vec } from '../../core/math/vector';
import type { Attack, Enemy, EnemyDefinition, World } from '../../core/world';
import { gapToTarget, leadTarget } from '../../systems/enemies/aim';
import { open, stun } from '../../systems/enemies/attacks';
import { type AttackFields, defineAttack } from '../../systems/enemies/define';
import { spawnAround } from '../../systems/enemies/spawn';
import { aheadOf, type Shell, shellFloor } from './shells';
import { bossAttack, type Timing } from './shots';

const STUN_TICKS = seconds(1.5);
/** A wall has stopped a charge once it takes this share of its speed. Less is a graze. */
const STOPPED_SHARE = 0.25;

/** Returns whether the wall stopped its charge, which leaves it stunned and open. */
export function crash(world: World, boss: Enemy): boolean {
  if (distance(boss, boss.previous) * seconds(1) > (boss.attack?.contact?.speed ?? 0) * (1 - STOPPED_SHARE)) return false;
  stun(boss, STUN_TICKS);
  open(boss, STUN_TICKS);
  world.events.push({ tick: world.run.tick, type: 'slammed', heavy: true, x: boss.x, z: boss.z });
  return true;
}

/** Half of its charges cut the target off. `speed` is the charge's average, counting its wind-up. */
export const cutOff =
  (speed: number): Attack['aim'] =>
  (world, boss) =>
    leadTarget(boss, boss.target, speed, world.random.int(0, 1));

/** The floor nearest to `wanted` with room for the whole body. */
function roomFor(world: World, { radius }: Enemy, wanted: Vec): Vec {
  const { walls, floor } = world.room;
  const offsets = [-radius, 0, radius];
  const fits = ({ x, z }: Vec): boolean =>
    offsets.every((east) => offsets.every((north) => !walls.isSolidAt({ x: x + east, z: z + north })));
  return bestBy(floor.filter(fits), (place) => -distance(place, wanted));
}

/** Leaves the fight, and comes back with a blow on floor that it has marked. It is open afterwards. */
export function vanish(name: string, timing: Timing, shell: Shell): Attack {
  return bossAttack(
    name,
    'BURROW',
    { shape: 'puff', size: 2 },
    {
      ...timing,
      duration: seconds(shell.flight),
      opens: 'recovery',
      ready: (_, boss) => boss.mounts.every(({ attack }) => attack === null),
      release(world, boss) {
        const to = roomFor(world, boss, aheadOf(world, boss.target, shell.flight * world.random.range(0, 0.9)));
        boss.away = { to, ticksLeft: seconds(shell.flight) };
        for (const piece of [boss, ...boss.parts]) piece.hidden = true;
        world.physics.setLevel(boss, 'air');
        return { count: shellFloor(world, boss, name, timing.damage, shell, [{ ...to, after: 0 }]) };
      },
    },
  );
}

/** A `ready` test: the boss came back from being away within the last second. */
export const hasJustReturned: Attack['ready'] = (world, { body }) => world.run.tick - body.returnTick < seconds(1);

/** A `ready` test: the target is far enough off to see a shot coming. */
export const fromAfar: Attack['ready'] = (_, { body }) => gapToTarget(body) > 6;

export const minionsOf = (world: World, id: string): Enemy[] => world.enemies.filter(({ kind }) => kind === id);

export interface Brood {
  readonly id: string;
  readonly fewest: number;
  readonly most: number;
  readonly maxAlive: number;
}

/** It waits for room for a whole batch rather than launch a lone one. */
export const hasRoomFor = (world: World, brood: Brood): boolean =>
  minionsOf(world, brood.id).length + brood.fewest <= brood.maxAlive;

/** Launches a batch every `period` seconds. */
export function deployOf(brood: Brood, period: number, fields: AttackFields = {}): Attack {
  const windup = seconds(0.5);
  return defineAttack({
    name: 'deploy',
    label: 'DEPLOY',
    mark: { shape: 'puff', size: 2.6 },
    damage: 0,
    windup,
    lock: 0,
    cooldown: seconds(period) - windup,
    mobile: true,
    signature: true,
    ready: (world) => hasRoomFor(world, brood),
    release(world, boss) {
      const count = Math.min(world.random.int(brood.fewest, brood.most), brood.maxAlive - minionsOf(world, brood.id).length);
      spawnAround(world, boss, brood.id, count);
      return { count, dronesAlive: minionsOf(world, brood.id).length };
    },
    ...fields,
  });
}

/** Minions fall with their boss. */
export const disband: EnemyDefinition['onDeath'] = (world) => {
  for (const minion of world.enemies) minion.hp = 0;
};

/** A pair of parts, one on each side. */
export function flanks<Left extends string, Right extends string>(
  [left, right]: readonly [Left, Right],
  hp: number,
  [aside, ahead]: readonly [number, number],
): Record<Left | Right, PartDefinition> {
  const part = (side: number): PartDefinition => ({ hp, radius: 0.9, at: [side * aside, ahead], parts: 10 });
  return { [left]: part(-1), [right]: part(1) } as Record<Left | Right, PartDefinition>;
}
