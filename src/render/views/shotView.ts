import type { Shot, ShotLook } from '../../sim/combat/shot';
import { TICK_SECONDS } from '../../sim/math/scalar';
import { type Frame, SHOT_HEIGHT } from '../frame';
import type { SpriteShape } from '../materials/sprite';
import { Pose } from '../models/model';
import type { Rig } from '../models/rig';
import { type SpriteStyle, spriteStyle } from '../sprites';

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

function drawShot(frame: Frame, shot: Shot, mines: Rig): void {
  const { kind, along } = shot;
  const { style, halfWidth, halfLength } = SHOT_LOOKS[kind.look];
  const sprites = kind.hostile ? frame.hostileShots : frame.effects;
  const { pen } = sprites;
  const flown = shot.range - shot.rangeLeft;
  const share = shot.range > 0 ? flown / shot.range : 1;
  // A streak's head is the shot, so it is drawn half its length back.
  const behind =
    (shot.rangeLeft > 0 && shot.age > 0 ? (1 - frame.blend) * shot.speed * TICK_SECONDS : 0) +
    (kind.hostile ? 0 : halfLength - halfWidth);
  const size = kind.look === 'flame' ? 0.35 + share : 1;
  pen.x = shot.x - along.x * behind;
  pen.y = kind.lobbed ? SHOT_HEIGHT * (1 - share) + share * (1 - share) * shot.range + 0.1 : SHOT_HEIGHT;
  pen.z = shot.z - along.z * behind;
  pen.alongX = along.x;
  pen.alongZ = along.z;
  pen.halfWidth = halfWidth * size;
  pen.halfLength = halfLength * size;
  pen.alpha = kind.hostile || kind.lobbed ? 1 : Math.min(1, flown / MUZZLE_METRES, shot.rangeLeft / 1.5 + 0.2);
  sprites.stamp(style);
  if (kind.look !== 'mine') return;
  minePose.reset();
  minePose.x = pen.x;
  minePose.y = pen.y - 0.1;
  minePose.z = pen.z;
  mines.draw(minePose);
}

export function drawShots(frame: Frame, mines: Rig): void {
  const { shots } = frame.world;
  for (let i = 0; i < shots.count; i++) {
    const shot = shots.at(i);
    if (!shot.kind.beam && !shot.spent) drawShot(frame, shot, mines);
  }
}
