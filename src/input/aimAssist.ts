import { at } from '../sim/core/math/lists';
import { TICKS_PER_SECOND } from '../sim/core/math/scalar';
import { distance, type Vec } from '../sim/core/math/vector';
import { type FighterView, isInCone, nearestOf, type View } from '../sim/view';

/** About 14 degrees to either side. */
const ASSIST_COSINE = 0.97;
const LEAD_SHARE = 0.7;

/** The nearest enemy in sight and in range; if `along` is given, only near that direction. */
export function findAssistTarget(view: View, along: Vec | null): FighterView | null {
  const { player } = view;
  const gun = at(view.player.loadout.guns, view.run.mech.slot);
  return nearestOf(
    view.hostiles,
    player,
    gun.range + gun.blast,
    (enemy) => (!along || isInCone(player, along, enemy, ASSIST_COSINE)) && view.room.cover.sees(player, enemy),
  );
}

/** Writes the offset from the mech at which a shot would meet an enemy. */
export function aimAhead(out: Vec, view: View, enemy: FighterView): void {
  const { player } = view;
  const { speed } = at(view.player.loadout.guns, view.run.mech.slot);
  const ticks = speed > 0 ? (distance(player, enemy) / speed) * TICKS_PER_SECOND * LEAD_SHARE : 0;
  out.x = enemy.x + (enemy.x - enemy.previous.x) * ticks - player.x;
  out.z = enemy.z + (enemy.z - enemy.previous.z) * ticks - player.z;
}
