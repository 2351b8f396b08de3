import type { Command } from '../sim/core/command';
import type { Random } from '../sim/core/math/random';
import { seconds } from '../sim/core/math/scalar';
import type { View } from '../sim/view';
import { Footwork } from './footwork';
import { aimAt, gunInHand, pickTarget, switchWeapon } from './gunnery';
import { GLANCE_TICKS, Perception, type Sighting } from './perception';
import type { Skill } from './skill';

const PLAN_TICKS = 2 * GLANCE_TICKS;
const WEAPON_CHECK_TICKS = seconds(1);

/** Fills in a Command during one room's combat. The Command still holds last tick's sticks. */
export type Fighter = (command: Command) => void;

export function skilledFighter(view: View, skill: Skill, random: Random): Fighter {
  const perception = new Perception(skill.reactionTicks);
  const footwork = new Footwork(view, skill, random);
  let target: Sighting | null = null;
  return (command) => {
    command.boost = false;
    if (view.roomTick % GLANCE_TICKS !== 0) return;
    const sightings = perception.glance(view);
    target = pickTarget(view, sightings, target);
    command.fire = false;
    if (target) aimAt(command, view, target, skill, random);
    if (target && view.roomTick % WEAPON_CHECK_TICKS === 0) switchWeapon(command, view, target, sightings.length);
    if (view.roomTick % PLAN_TICKS === 0) footwork.plan(command, sightings, target, gunInHand(view).range);
  };
}
