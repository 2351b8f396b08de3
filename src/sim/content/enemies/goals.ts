import { FlowField } from '../../core/flowField';
import { seconds } from '../../core/math/scalar';
import { defineEnemy } from '../../systems/enemies/define';
import { dropPickup } from '../../systems/rooms/pickups';
import { barrage, ringOf, SLOW } from '../bosses/shots';
import { SLUG, singleShot } from './attacks';

/** A hauler's pace is set so that it takes about this long to cross any room. */
const CROSSING_SECONDS = 15;
const HAULER_PARTS = 4;
const STILL = { speed: 0, turnRate: 0, steer() {} } as const;

/** The machines that rooms ask the pilot to destroy. */
export const GOALS = {
  generator: defineEnemy({
    ...STILL,
    hp: 475,
    radius: 0.78,
    mass: 1e5,
    isGoal: true,
    attacks: [
      barrage(
        'ring',
        'RING',
        { damage: 6, windup: 0.9, cooldown: 4, ready: ({ roomTick }) => roomTick > seconds(2.5) },
        ...ringOf(SLOW, 7),
      ),
    ],
  }),
  hauler: defineEnemy({
    hp: 330,
    stability: 200,
    speed: 1.8,
    radius: 0.74,
    mass: 120,
    turnRate: 3,
    isGoal: true,
    steer(out, world, hauler) {
      const { room, objective, flows } = world;
      const flow = flows.get(hauler) ?? new FlowField(room.paths);
      const pace = room.width / CROSSING_SECONDS / hauler.definition.speed;
      flows.set(hauler, flow);
      flow.direction(out, hauler, objective.goal ?? room.console);
      out.x *= pace;
      out.z *= pace;
    },
    attacks: [singleShot(8, 2.4, SLUG, { mobile: true })],
    onDeath: (world, hauler) => dropPickup(world, 'parts', HAULER_PARTS, hauler),
  }),
  dummy: defineEnemy({ ...STILL, hp: 1500, stability: 400, radius: 0.75, mass: 1e5, isGoal: true, attacks: [] }),
};
