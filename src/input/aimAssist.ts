import { hasStatus, weaponInHand } from '../sim/catalog';
import { at } from '../sim/core/math/lists';
import { DEGREES, TICKS_PER_SECOND } from '../sim/core/math/scalar';
import { distance, length, type Vec } from '../sim/core/math/vector';
import { type FighterView, nearestOf, type UnitView, type View } from '../sim/view';

/** About 14 degrees to either side. */
const ASSIST_COSINE = 0.97;
/** An enemy counts as this much farther for each degree by which the stick's line passes it. */
const METRES_PER_DEGREE = 4;
const LEAD_SHARE = 0.7;

function isInReach(view: View, unit: UnitView): boolean {
  const { player, room } = view;
  const gun = at(player.loadout.guns, view.run.mech.slot);
  if (distance(player, unit) - unit.radius >= gun.range + gun.blast) return false;
  const { shot, tags } = weaponInHand(view);
  return (
    shot.lobbed || (player.loadout.stats.phases > 0 && tags.includes('projectile') ? room.tall : room.cover).sees(player, unit)
  );
}

/** A warded enemy takes no hit, and a raised mirror sends it back. */
const canHurt = (view: View, enemy: FighterView): boolean =>
  !hasStatus(enemy, 'phased') && !hasStatus(enemy, 'mirrored') && isInReach(view, enemy);

/** How far a shot along the stick's line flies to a unit. A miss counts as farther, and one outside the cone of `cosine` as infinite. */
function metresAlong(from: Vec, along: Vec, { x, z }: Vec, radius: number, cosine: number): number {
  const ahead = (x - from.x) * along.x + (z - from.z) * along.z;
  const aside = Math.abs((x - from.x) * along.z - (z - from.z) * along.x);
  if (ahead > 0 && aside <= radius) return ahead - Math.sqrt(radius * radius - aside * aside);
  if (ahead <= cosine * length(ahead, aside)) return Infinity;
  return ahead + (Math.atan2(aside - radius, ahead) / DEGREES) * METRES_PER_DEGREE;
}

/** The barrel that a shot along the stick's line would meet within `metres`. */
function barrelAlong(view: View, along: Vec, metres: number): UnitView | undefined {
  if (weaponInHand(view).shot.lobbed) return undefined;
  return view.props.find(
    (prop) => prop.kind === 'barrel' && metresAlong(view.player, along, prop, prop.radius, 1) < metres && isInReach(view, prop),
  );
}

/** An enemy never draws the aim off a barrel. */
function targetAlong(view: View, along: Vec): UnitView | null {
  let target: FighterView | null = null;
  let best = Infinity;
  for (const enemy of view.hostiles) {
    const metres = metresAlong(view.player, along, enemy, enemy.shotRadius, ASSIST_COSINE);
    if (metres >= best || enemy.hp <= 0 || enemy.hidden || !canHurt(view, enemy)) continue;
    target = enemy;
    best = metres;
  }
  return target && (barrelAlong(view, along, best) ?? target);
}

/** Of the enemies and boss parts that the weapon in hand can hurt, the one that `along` points at, or without it the nearest. */
export function findAssistTarget(view: View, along: Vec | null): UnitView | null {
  return along ? targetAlong(view, along) : nearestOf(view.hostiles, view.player, Infinity, (enemy) => canHurt(view, enemy));
}

/** Writes the offset from the mech at which a shot would meet its target. */
export function aimAhead(out: Vec, view: View, target: UnitView): void {
  const { player } = view;
  const { speed } = at(view.player.loadout.guns, view.run.mech.slot);
  const ticks = speed > 0 ? (distance(player, target) / speed) * TICKS_PER_SECOND * LEAD_SHARE : 0;
  out.x = target.x + (target.x - target.previous.x) * ticks - player.x;
  out.z = target.z + (target.z - target.previous.z) * ticks - player.z;
}
