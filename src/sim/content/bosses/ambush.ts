import { CORE } from '../../core/enemy';
import { seconds } from '../../core/math/scalar';
import { rotate } from '../../core/math/vector';
import { bombard, type Plan } from './shells';

/** A target that has run this far round the room, in radians, is taken to keep going. */
const HABIT = 3.4;
const SHELL = { radius: 3, flight: 1 } as const;

/** Where a target that runs laps will be, on the oval that it is following. */
const onItsLap: Plan = ({ room }, { target, body }) => {
  const place = rotate(
    { x: 0, z: 0 },
    { x: target.x / room.width, z: target.z / room.depth },
    body.lapRate * seconds(SHELL.flight),
  );
  return [{ x: place.x * room.width, z: place.z * room.depth, after: 0 }];
};

/** Every machine's answer to a pilot who only runs laps: a shell where the lap leads. Turning round avoids it. */
export const ambush = bombard(
  'ambush',
  {
    damage: 32,
    windup: 0.4,
    cooldown: 1,
    duration: 0,
    from: CORE,
    signature: true,
    ready: (_, { body }) => Math.abs(body.lap) > HABIT,
  },
  SHELL,
  onItsLap,
);
