import type { Shot, ShotLook } from '../../sim/combat/shot';
import { TICK_SECONDS } from '../../sim/math/scalar';
import { type Frame, SHOT_HEIGHT } from '../frame';
import type { SpriteShape } from '../materials/sprite';
import { Pose } from '../models/model';
import type { Rig } from '../models/rig';
import { type SpriteStyle, type Sprites, spriteStyle } from '../sprites';

interface Look {
  readonly color: number;
  readonly style: SpriteStyle;
  readonly halfWidth: number;
  readonly halfLength: number;
}

function look(shape: SpriteShape, color: number, width: number, length: number, cover = 0): Look {
  return { color, style: spriteStyle(shape, color, cover), halfWidth: width / 2, halfLength: length / 2 };
}

/** The player's shots are streaks of light. Hostile ones are solid, outlined and red, and nothing else is. */
export const SHOT_LOOKS: Record<ShotLook, Look> = {
  tracer: look('streak', 0xffd45e, 0.34, 2),
  pellet: look('streak', 0xffe9a8, 0.22, 1.1),
  laser: look('beam', 0x5dffb0, 0.3, 1),
  rocket: look('streak', 0xffa64d, 0.7, 1.8),
  flame: look('glow', 0xff8a24, 1.7, 2),
  mine: look('glow', 0x45e0ff, 1.2, 1.2),
  flak: look('flare', 0xffe070, 1.1, 1.5),
  rail: look('beam', 0x58c8ff, 0.9, 1),
  arc: look('beam', 0x9cc8ff, 0.3, 1),
  seeker: look('streak', 0xb6ff5d, 0.42, 1.1),
  punch: look('streak', 0xffe08a, 3, 1),
  gravity: look('glow', 0xb07bff, 1.9, 1.9),
  mend: look('beam', 0x58ff8a, 0.4, 1),
  hostile: look('orb', 0xff2d55, 1.05, 1.05, 1),
  hostileFast: look('dart', 0xff2d55, 0.75, 2.2, 1),
};

const MUZZLE_METRES = 1.2;
const minePose = new Pose();

function drawMine(at: Sprites['pen'], mines: Rig): void {
  minePose.reset();
  minePose.x = at.x;
  minePose.y = at.y - 0.1;
  minePose.z = at.z;
  mines.draw(minePose);
}

function drawShot(frame: Frame, shot: Shot, mines: Rig): void {
  const { kind, along } = shot;
  const look = SHOT_LOOKS[kind.look];
  const sprites = kind.hostile ? frame.hostileShots : frame.effects;
  const { pen } = sprites;
  pen.x = shot.x;
  pen.y = SHOT_HEIGHT;
  pen.z = shot.z;
  pen.alongX = along.x;
  pen.alongZ = along.z;
  pen.halfWidth = look.halfWidth;
  pen.halfLength = look.halfLength;
  pen.alpha = 1;
  if (shot.age > 0 && shot.rangeLeft > 0) {
    const behind = (1 - frame.blend) * shot.speed * TICK_SECONDS;
    pen.x -= along.x * behind;
    pen.z -= along.z * behind;
  }
  if (kind.lobbed) {
    const share = shot.range > 0 ? 1 - shot.rangeLeft / shot.range : 1;
    pen.y = SHOT_HEIGHT * (1 - share) + share * (1 - share) * shot.range + 0.1;
    if (kind.look === 'mine') drawMine(pen, mines);
  } else if (!kind.hostile) {
    // A streak's head is the shot, so it is drawn half its length back.
    pen.x -= along.x * (look.halfLength - look.halfWidth);
    pen.z -= along.z * (look.halfLength - look.halfWidth);
    pen.alpha = Math.min(1, (shot.range - shot.rangeLeft) / MUZZLE_METRES, shot.rangeLeft / 1.5 + 0.2);
  }
  if (kind.look === 'flame') {
    pen.halfWidth *= 1.35 - shot.rangeLeft / shot.range;
    pen.halfLength *= 1.35 - shot.rangeLeft / shot.range;
  }
  sprites.stamp(look.style);
}

export function drawShots(frame: Frame, mines: Rig): void {
  const { shots } = frame.world;
  for (let i = 0; i < shots.count; i++) {
    const shot = shots.at(i);
    if (!shot.kind.beam && !shot.spent) drawShot(frame, shot, mines);
  }
}
