import { isInCone, nearestEnemy } from '../sim/combat/targeting';
import type { Enemy } from '../sim/enemies/enemy';
import { at } from '../sim/math/lists';
import { TICKS_PER_SECOND } from '../sim/math/scalar';
import { distance, type Vec } from '../sim/math/vector';
import type { World } from '../sim/run/world';

/** About 14 degrees to either side. */
const ASSIST_COSINE = 0.97;
const LEAD_SHARE = 0.7;

/** The nearest enemy in sight and in range; if `along` is given, only near that direction. */
export function findAssistTarget(world: World, along: Vec | null): Enemy | null {
  const { player } = world;
  const gun = at(world.loadout.guns, world.run.mech.slot);
  return nearestEnemy(
    world,
    player,
    gun.range + gun.blast,
    (enemy) => (!along || isInCone(player, along, enemy, ASSIST_COSINE)) && world.grid.sees(player, enemy),
  );
}

/** Writes the offset from the mech at which a shot would meet an enemy. */
export function aimAhead(out: Vec, world: World, enemy: Enemy): void {
  const { player } = world;
  const { speed } = at(world.loadout.guns, world.run.mech.slot);
  const ticks = speed > 0 ? (distance(player, enemy) / speed) * TICKS_PER_SECOND * LEAD_SHARE : 0;
  out.x = enemy.x + (enemy.x - enemy.previous.x) * ticks - player.x;
  out.z = enemy.z + (enemy.z - enemy.previous.z) * ticks - player.z;
}
