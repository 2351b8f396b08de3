import type { Command } from '../sim/command';
import type { Random } from '../sim/math/random';
import { seconds } from '../sim/math/scalar';
import type { World } from '../sim/run/world';
import { Footwork } from './footwork';
import { aimAt, gunInHand, pickTarget, switchWeapon } from './gunnery';
import { GLANCE_TICKS, Perception, type Sighting } from './perception';
import type { Skill } from './skill';

const PLAN_TICKS = 2 * GLANCE_TICKS;
const WEAPON_CHECK_TICKS = seconds(1);

/** Fills in a Command during one room's combat. The Command still holds last tick's sticks. */
export type Fighter = (command: Command) => void;

export function skilledFighter(world: World, skill: Skill, random: Random): Fighter {
  const perception = new Perception(skill.reactionTicks);
  const footwork = new Footwork(world, skill, random);
  let target: Sighting | null = null;
  return (command) => {
    command.boost = false;
    if (world.roomTick % GLANCE_TICKS !== 0) return;
    const sightings = perception.glance(world);
    target = pickTarget(world, sightings, target);
    command.fire = false;
    if (target) aimAt(command, world, target, skill, random);
    if (target && world.roomTick % WEAPON_CHECK_TICKS === 0) switchWeapon(command, world, target, sightings.length);
    if (world.roomTick % PLAN_TICKS === 0) footwork.plan(command, sightings, target, gunInHand(world).range);
  };
}
