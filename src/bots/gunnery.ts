import { type Command, choice, setAim } from '../sim/core/command';
import { at } from '../sim/core/math/lists';
import type { Random } from '../sim/core/math/random';
import { DEGREES } from '../sim/core/math/scalar';
import { distance, rotate } from '../sim/core/math/vector';
import type { GunView, View } from '../sim/view';
import type { Sighting } from './perception';
import type { Skill } from './skill';

export function gunInHand(view: View): GunView {
  return at(view.player.loadout.guns, view.run.mech.slot);
}

/** The nearest enemy, preferring one in sight, unshielded and already being shot at. */
export function pickTarget(view: View, sightings: readonly Sighting[], current: Sighting | null): Sighting | null {
  let target: Sighting | null = null;
  let best = Infinity;
  for (const seen of sightings) {
    let cost = distance(view.player, seen) + (seen.shielded ? 4 : 0) - (seen.id === current?.id ? 1.5 : 0);
    if (seen.isBoss) cost = Math.min(cost, 6);
    if (cost < best && !view.room.cover.sees(view.player, seen)) cost += 8;
    if (cost >= best) continue;
    best = cost;
    target = seen;
  }
  return target;
}

export function aimAt(command: Command, view: View, target: Sighting, skill: Skill, random: Random): void {
  const { player } = view;
  const gun = gunInHand(view);
  const gap = distance(player, target);
  const lead = gun.speed > 0 ? (gap / gun.speed) * skill.lead : 0;
  const aim = { x: target.x + target.velocity.x * lead - player.x, z: target.z + target.velocity.z * lead - player.z };
  // The mean of two draws: small errors are commoner than large ones.
  rotate(aim, aim, ((random.range(-1, 1) + random.range(-1, 1)) / 2) * skill.aimErrorDegrees * DEGREES);
  setAim(command, aim.x, aim.z);
  command.fire = gap < gun.range + gun.blast + target.radius;
}

/** Rates a weapon by the figures on its card. */
function rateGun(gun: GunView, gap: number, crowd: number): number {
  const area = Math.min(crowd - 1, 3) * (gun.blast * 0.06 + Math.min(gun.pierce, 2) * 0.06 + gun.chains * 0.1);
  const single = gun.damage * gun.rate * gun.count * (1 + gun.ramp / 2) + gun.burn;
  return single * (1 + area) * (gap > gun.range * 0.8 ? 0.55 : 1);
}

export function switchWeapon(command: Command, view: View, target: Sighting, crowd: number): void {
  const gap = distance(view.player, target);
  const { slot } = view.run.mech;
  const ratings = view.player.loadout.guns.map((gun, i) => rateGun(gun, gap, crowd) * (i === slot ? 1.1 : 1));
  const best = ratings.indexOf(Math.max(...ratings));
  if (best !== slot) Object.assign(command, choice('weapon', best));
}
