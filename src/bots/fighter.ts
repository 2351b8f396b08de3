import type { SystemId, UpgradeId } from '../sim/catalog';
import { type Command, choice } from '../sim/core/command';
import type { Random } from '../sim/core/math/random';
import { seconds } from '../sim/core/math/scalar';
import type { View } from '../sim/view';
import { Footwork } from './footwork';
import { aimAt, bestSlot, partWorthShooting, pickTarget, wantedRange } from './gunnery';
import { GLANCE_TICKS, Perception, type Sighting } from './perception';
import type { Skill } from './skill';

const PLAN_TICKS = 2 * GLANCE_TICKS;
const WEAPON_CHECK_TICKS = seconds(1);

/** Fills in a Command during one room's combat. The Command still holds last tick's sticks. */
export type Fighter = (command: Command) => void;

/** These two answer a danger. The other core systems are used as soon as there is enough to use them on. */
const DEFENSIVE_SYSTEMS: readonly string[] = ['pulse', 'barrier'] satisfies SystemId[];
/** It lets the trigger go this often when holding it would burn the mech. */
const COOLING_GAP_TICKS = seconds(4.5);

export function skilledFighter(view: View, skill: Skill, random: Random): Fighter {
  const perception = new Perception(skill.reactionTicks);
  const footwork = new Footwork(view, skill, random);
  const overheats = view.run.mech.upgrades.some(({ id }) => id === ('meltdown' satisfies UpgradeId));
  let target: Sighting | null = null;
  let reeling = false;
  let combo = random.chance(skill.switchSense);
  return (command) => {
    command.boost = false;
    if (view.roomTick % GLANCE_TICKS !== 0) return;
    const { mech } = view.run;
    const sightings = perception.glance(view);
    target = pickTarget(view, sightings, target);
    command.fire = false;
    if (view.roomTick % PLAN_TICKS === 0) footwork.plan(command, sightings, target, wantedRange(view, target, combo));
    if (!target) return;
    aimAt(command, view, skill.disarms ? partWorthShooting(view, target) : target, skill, random);
    if (target.reflects && random.chance(skill.attention)) command.fire = false;
    if (overheats && view.roomTick % COOLING_GAP_TICKS === 0) command.fire = false;
    const changed = reeling !== target.reelsFor > 0;
    reeling = target.reelsFor > 0;
    if (changed && reeling) combo = random.chance(skill.switchSense);
    const looks = view.roomTick % WEAPON_CHECK_TICKS === 0;
    const slot = changed || looks ? bestSlot(view, target, sightings.length, combo) : mech.slot;
    const worthIt = DEFENSIVE_SYSTEMS.includes(mech.system)
      ? footwork.cornered
      : looks && (target.isBoss || sightings.length > 2);
    if (slot !== mech.slot) Object.assign(command, choice('weapon', slot));
    else if (mech.charge === 1 && worthIt && random.chance(skill.switchSense)) Object.assign(command, choice('system'));
  };
}
