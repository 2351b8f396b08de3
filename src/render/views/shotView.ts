import type { ShotMark } from '../../../assets/looks/upgrades';
import { TICK_SECONDS } from '../../sim/core/math/scalar';
import type { ShotLook, ShotView } from '../../sim/view';
import { drawChain } from '../effects/chains';
import type { Lights } from '../effects/lights';
import { type Frame, idleSeconds, SHOT_HEIGHT } from '../frame';
import type { SpriteShape } from '../materials/spriteShapes';
import { Pose } from '../models/model';
import type { Rig } from '../models/rig';
import { type SpriteStyle, type Sprites, shotStyle, spriteStyle } from '../sprites';
import { MUZZLE } from './muzzle';
import { drawMarks, marksOf } from './shotMarks';

interface Look {
  readonly color: number;
  readonly style: SpriteStyle;
  readonly halfWidth: number;
  readonly halfLength: number;
}

function look(shape: SpriteShape, color: number, width: number, length: number, cover = 0): Look {
  return { color, style: shotStyle(shape, color, cover), halfWidth: width / 2, halfLength: length / 2 };
}

/** The player's shots are streaks of light. Hostile ones are solid, outlined and red, and nothing else is. */
export const SHOT_LOOKS: Record<ShotLook, Look> = {
  tracer: look('streak', 0xffc83a, 0.46, 2.5),
  pellet: look('streak', 0xffd98a, 0.28, 1.4),
  laser: look('beam', 0x5dffb0, 0.3, 1),
  rocket: look('streak', 0xffa64d, 0.7, 1.8),
  flame: look('fire', 0xf06a14, 1.9, 2.5),
  mine: look('glow', 0x45e0ff, 1.2, 1.2),
  flak: look('flare', 0xffe070, 1.1, 1.5),
  rail: look('beam', 0x58c8ff, 0.9, 1),
  arc: look('beam', 0x9cc8ff, 0.3, 1),
  seeker: look('streak', 0x9cf03a, 0.5, 1.4),
  punch: look('wave', 0xffc060, 5, 1),
  gravity: look('glow', 0xb07bff, 1.9, 1.9),
  lance: look('beam', 0xc9a0ff, 1.5, 1),
  cutter: look('beam', 0xffa040, 0.42, 1),
  blade: look('wave', 0x50d0f0, 7, 1),
  harpoon: look('streak', 0x98b4c8, 0.5, 3.4),
  disc: look('saw', 0x30e8a8, 1.2, 1.2),
  needle: look('streak', 0xe6a8ff, 0.2, 1.5),
  mend: look('beam', 0x58ff8a, 0.4, 1),
  // These two are sized in multiples of the shot's radius.
  hostile: look('orb', 0xff2d55, 4.8, 4.8, 1),
  hostileFast: look('dart', 0xff2d55, 4.2, 12, 1),
};

const BLUE_FLAME = look('fire', 0x1c6cf0, 1.9, 2.5);
const CLOSING_METRES = 7;
/** Of the pilot's harpoons. A strong build's would net the room. */
const MOST_CHAINS = 3;
const FLAME_HEIGHT = 0.2;
const BURST_RING = spriteStyle('outline', 0xff2d55, 1);
const BURST_POINT = spriteStyle('spawn', 0xff2d55, 0.8);
const minePose = new Pose();

function drawMine(at: Sprites['pen'], mines: Rig): void {
  minePose.reset();
  minePose.x = at.x;
  minePose.y = at.y - 0.1;
  minePose.z = at.z;
  mines.draw(minePose);
}

/** A shot that splits wears a ring, and the place where it will do so is marked. One that cover stops first never splits. */
function markBurst({ hostileShots, telegraphs, view }: Frame, shot: ShotView): void {
  telegraphs.disc(BURST_RING, hostileShots.pen, SHOT_HEIGHT, 0.85);
  if (view.room.cover.trace(shot, shot.along, shot.rangeLeft) < shot.rangeLeft) return;
  const end = { x: shot.x + shot.along.x * shot.rangeLeft, z: shot.z + shot.along.z * shot.rangeLeft };
  telegraphs.disc(BURST_POINT, end, SHOT_HEIGHT, 1.1, 0.8, 1 - shot.rangeLeft / shot.range);
}

function drawShot(frame: Frame, shot: ShotView, own: Look, mines: Rig, marks: readonly ShotMark[], chained: boolean): void {
  const { kind, along } = shot;
  // A rival fires the pilot's weapons, but whatever hurts must look the same.
  const look = !shot.hostile ? own : kind.look === 'hostile' ? SHOT_LOOKS.hostile : SHOT_LOOKS.hostileFast;
  const sprites = shot.hostile ? frame.hostileShots : frame.effects;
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
  } else if (shot.hostile) {
    pen.halfWidth *= shot.radius;
    pen.halfLength *= shot.radius;
    if (kind.splits) markBurst(frame, shot);
  } else {
    if (shot.fromWeapon && kind.look !== 'flame') pen.halfWidth = Math.max(pen.halfWidth, shot.radius * 1.4);
    // What a drone fires or a kill throws off comes from no muzzle.
    const flown = shot.fromWeapon ? shot.flown : CLOSING_METRES;
    // A streak's head is the shot. The shot flies from the mech's centre, but is drawn closing in from the gun's side.
    const back = look.halfLength - look.halfWidth;
    pen.halfLength = pen.halfWidth + back;
    const aside = MUZZLE.aside * Math.max(0, 1 - flown / CLOSING_METRES);
    pen.x += along.z * aside - along.x * back;
    pen.z -= along.x * aside + along.z * back;
    pen.alpha = Math.min(1, flown / MUZZLE.ahead, shot.rangeLeft / 1.5 + 0.2);
  }
  if (kind.look === 'flame') {
    pen.progress = Math.max(0, 1 - shot.rangeLeft / shot.range);
    // It sinks as it spreads, so that a low enemy stands out of it.
    if (!shot.hostile) pen.y = Math.max(FLAME_HEIGHT, SHOT_HEIGHT - Math.max(0, shot.flown - MUZZLE.ahead) * 0.7);
    pen.halfWidth *= 0.3 + pen.progress;
    pen.halfLength *= 0.55 + pen.progress * 0.6;
  }
  if (kind.look === 'disc') pen.progress = idleSeconds(frame);
  sprites.stamp(look.style);
  const chainEnd = chained && { x: pen.x, z: pen.z };
  // A flame is a stream of shots, and one in every few wears the marks for all.
  if (marks.length > 0 && shot.fromWeapon && !shot.hostile && (kind.look !== 'flame' || shot.age % 12 < 3))
    drawMarks(sprites, marks, kind.lobbed ? 0 : look.halfLength - look.halfWidth);
  if (chainEnd) drawChain(frame, shot.cause?.unit, chainEnd);
}

export function drawShots(frame: Frame, mines: Rig, lights: Lights): void {
  const { shots, player } = frame.view;
  const marks = marksOf(player);
  const flame = player.build.synergies.includes('blueFlame') ? BLUE_FLAME : SHOT_LOOKS.flame;
  let chains = 0;
  for (let i = 0; i < shots.count; i++) {
    const shot = shots.at(i);
    const { beam, look } = shot.kind;
    if (beam || shot.spent) continue;
    const own = look === 'flame' ? flame : SHOT_LOOKS[look];
    const chained = shot.kind.chained === true && shot.flown > MUZZLE.ahead * 2 && (shot.hostile || ++chains <= MOST_CHAINS);
    drawShot(frame, shot, own, mines, marks, chained);
    if (frame.reducedFlashes) continue;
    // A flame is a stream of shots, and one in every few lights the floor for all.
    if (look !== 'rocket' && look !== 'gravity' && (look !== 'flame' || shot.age % 16 > 3)) continue;
    lights.pen.x = shot.x;
    lights.pen.z = shot.z;
    lights.shine(own.color, 3.5, 4);
  }
}
