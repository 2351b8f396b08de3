import { setMove } from '../sim/core/command';
import type { Random } from '../sim/core/math/random';
import { distance, normalize, pointAt, rotate, type Vec } from '../sim/core/math/vector';
import { FlowField, type View } from '../sim/view';
import type { Fighter } from './fighter';
import { aimAt, pickTarget } from './gunnery';
import { GLANCE_TICKS, Perception } from './perception';
import { SKILLS } from './skill';

/** How far inside the walls it runs, and how far ahead on its lap it looks, in radians. */
const MARGIN_METRES = 2.4;
const LOOK_AHEAD = 0.35;

/** Runs laps of the room with the trigger held, and never dodges. It aims as `regular` does. */
export function circler(view: View, random: Random): Fighter {
  const { player, room } = view;
  const skill = SKILLS.regular;
  const perception = new Perception(skill.reactionTicks);
  const flow = new FlowField(room.walls);
  const [across, along] = [room.width / 2 - MARGIN_METRES, room.depth / 2 - MARGIN_METRES];
  const heading: Vec = { x: 0, z: 1 };
  return (command) => {
    if (view.roomTick % GLANCE_TICKS !== 0) return;
    const target = pickTarget(view, perception.glance(view), null);
    if (target) aimAt(command, view, target, skill, random);
    command.fire = true;
    normalize(heading, player.x / across, player.z / along);
    const goal = { x: 0, z: 0 };
    do {
      rotate(heading, heading, LOOK_AHEAD);
      Object.assign(goal, { x: heading.x * across, z: heading.z * along });
    } while (room.walls.isSolidAt(goal) && distance(goal, player) < across);
    const straight = room.walls.isSolidAt(goal) || room.walls.sees(player, goal);
    if (straight) pointAt(heading, player, goal);
    else flow.direction(heading, player, goal);
    setMove(command, heading.x, heading.z);
  };
}
