import { type EnemyId, finisherSlot } from '../sim/catalog';
import { type Command, setAim } from '../sim/core/command';
import { at, indexOfMax } from '../sim/core/math/lists';
import type { Random } from '../sim/core/math/random';
import { DEGREES, seconds } from '../sim/core/math/scalar';
import { distance, rotate } from '../sim/core/math/vector';
import type { GunView, View } from '../sim/view';
import type { Sighting } from './perception';
import type { Skill } from './skill';

function gunInHand(view: View): GunView {
  return at(view.player.loadout.guns, view.run.mech.slot);
}

/** Metres by which these count as nearer. */
const URGENCY: Readonly<Record<string, number>> = { generator: 5, hauler: 6, warden: 5 } satisfies Partial<
  Record<EnemyId, number>
>;

/** The nearest enemy, preferring one in sight, unshielded and already being shot at. */
export function pickTarget(view: View, sightings: readonly Sighting[], current: Sighting | null): Sighting | null {
  let target: Sighting | null = null;
  let best = Infinity;
  for (const seen of sightings) {
    if (!seen.isBody) continue;
    let cost =
      distance(view.player, seen) +
      (seen.shielded ? 4 : 0) +
      (seen.hardened ? 8 : 0) -
      (URGENCY[seen.kind] ?? 0) -
      (seen.id === current?.id ? 1.5 : 0);
    if (seen.isBoss) cost = Math.min(cost, 6);
    if (cost < best && !view.room.cover.sees(view.player, seen)) cost += 8;
    if (cost >= best) continue;
    best = cost;
    target = seen;
  }
  return target;
}

/** Parts cost time, so they are worth it only when the boss's bar, watched for this long, promises a fight of that long. */
const SLOW_FIGHT = { watchTicks: seconds(15), ticks: seconds(150) } as const;

/** The nearest part of a boss that is dying slowly, or else the target itself. */
export function partWorthShooting({ boss, player, roomTick }: View, target: Sighting): Sighting {
  if (!boss || roomTick < SLOW_FIGHT.watchTicks || 1 - boss.hp / boss.hpMax > roomTick / SLOW_FIGHT.ticks) return target;
  return target.parts.toSorted((a, b) => distance(a, player) - distance(b, player))[0] ?? target;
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

const damageRate = (gun: GunView): number => gun.damage * gun.rate * gun.count * (1 + gun.ramp / 2);
/** What a point of impact is worth in damage: against a boss when there is a finisher to follow, and otherwise. */
const IMPACT_WORTH = { combo: 0.6, plain: 0.12 } as const;
/** A reel that ends sooner than this is not worth drawing for. */
const SHORTEST_REEL_TICKS = seconds(0.5);

/** Rates a weapon by the figures on its card. */
function rateGun(gun: GunView, gap: number, crowd: number, directShare: number, impactWorth: number): number {
  const area = Math.min(crowd - 1, 3) * (gun.blast * 0.06 + Math.min(gun.pierce, 2) * 0.06 + gun.chains * 0.1);
  const single = damageRate(gun) * (1 + directShare * (gun.direct - 1) + (impactWorth * gun.impact) / gun.damage) + gun.burn;
  return single * (1 + area) * (gap > gun.range + 2 ? 0.3 : gap > gun.range * 0.8 ? 0.7 : 1);
}

/** The slot to hold against a target. With `combo` it builds impact, and cashes a stagger in. */
export function bestSlot(view: View, target: Sighting, crowd: number, combo: boolean): number {
  const { guns } = view.player.loadout;
  const gap = distance(view.player, target) - target.radius;
  const reels = combo && target.reelsFor > (view.run.mech.slot === finisherSlot(view.player) ? 0 : SHORTEST_REEL_TICKS);
  const worth = combo && target.isBoss ? IMPACT_WORTH.combo : IMPACT_WORTH.plain;
  const ratings = guns.map(
    (gun, i) => rateGun(gun, gap, crowd, reels ? 1 : 0, reels ? 0 : worth) * (i === view.run.mech.slot ? 1.15 : 1),
  );
  return indexOfMax(ratings);
}

/** How near to stand: near enough for the weapon in hand, and for the finisher once a boss is about to stagger. */
export function wantedRange(view: View, target: Sighting | null, combo: boolean): number {
  const { range } = gunInHand(view);
  const closing = combo && target?.isBoss && target.resistsFor <= 0;
  return closing ? Math.min(range, at(view.player.loadout.guns, finisherSlot(view.player)).range * 1.6) : range;
}
