import { FRACTION } from '../../sim/core/math/scalar';
import { length, type Vec } from '../../sim/core/math/vector';
import { type AttackFigures, type EnemyView, markedLength, SPAWN_MARK_TICKS } from '../../sim/view';
import type { Lights } from '../effects/lights';
import { type Frame, placeOf, SHOT_HEIGHT } from '../frame';
import { spriteStyle } from '../sprites';

const HOSTILE = 0xff3344;
const LANE = spriteStyle('lane', HOSTILE, 0.8);
const CIRCLE = spriteStyle('danger', HOSTILE, 0.8);
const LASER = spriteStyle('sight', HOSTILE, 0.7);
const RETICLE = spriteStyle('reticle', HOSTILE, 1);
const PUFF = spriteStyle('ring', 0xffc060);
const SPAWN = spriteStyle('spawn', 0xff9a3a, 0.7);
const SHELL = spriteStyle('orb', HOSTILE, 1);
const WELL = spriteStyle('well', 0xb07bff);
const SAW = spriteStyle('saw', 0x7affd0);
const FIRE = spriteStyle('fire', 0xc85a12);
const OUTLINE = spriteStyle('outline', 0x40ff70, 1);
const WALL_LINE = spriteStyle('beam', 0x40ff70, 1);
const FLOOR = 0.06;
const FAINT = 0.45;
const EAST: Vec = { x: 1, z: 0 };
const NORTH: Vec = { x: 0, z: 1 };
const place: Vec = { x: FRACTION, z: FRACTION };

function drawReticle(frame: Frame, enemy: EnemyView, size: number, progress: number): void {
  const { telegraphs } = frame;
  const { target, facing, radius } = enemy;
  const reach = frame.view.room.cover.trace(enemy, facing, length(target.x - enemy.x, target.z - enemy.z));
  telegraphs.strip(LASER, place, facing, radius + 0.6, reach, SHOT_HEIGHT, 0.14, 0.7);
  telegraphs.disc(RETICLE, placeOf(place, target, frame), SHOT_HEIGHT, size * (2.3 - progress), 1, progress, progress * 1.57);
}

/** A line is bright for its `size`, and faint from there to the end of the attack's reach. */
function drawLine(frame: Frame, enemy: EnemyView, attack: AttackFigures, progress: number): void {
  const { telegraphs } = frame;
  const { facing, radius } = enemy;
  const end = markedLength(frame.view.room, enemy, attack);
  const bright = Math.min(end, radius + attack.mark.size);
  const locked = enemy.timer <= attack.lock;
  if (attack.mark.shape === 'line') {
    telegraphs.strip(LANE, place, facing, 0, bright, FLOOR, 2 * radius, 1, progress);
    if (end > bright) telegraphs.strip(LANE, place, facing, bright, end, FLOOR, 2 * radius, FAINT, progress);
    return;
  }
  telegraphs.strip(
    LASER,
    place,
    facing,
    radius + 0.4,
    bright,
    SHOT_HEIGHT,
    locked ? 0.34 : 0.15,
    locked ? 1 : 0.85,
    Number(locked),
  );
  if (end > bright) telegraphs.strip(LASER, place, facing, bright, end, SHOT_HEIGHT, 0.12, FAINT);
}

function drawWindup(frame: Frame, enemy: EnemyView, attack: AttackFigures): void {
  const { shape, size } = attack.mark;
  const progress = 1 - enemy.timer / attack.windup;
  placeOf(place, enemy, frame);
  if (shape === 'circle') frame.telegraphs.disc(CIRCLE, place, FLOOR, size, 1, progress);
  else if (shape === 'puff') frame.telegraphs.disc(PUFF, place, SHOT_HEIGHT, enemy.radius + size * progress, 0.8, progress);
  else if (shape === 'reticle') drawReticle(frame, enemy, size, progress);
  else drawLine(frame, enemy, attack, progress);
}

/** Everything that announces harm, and the player's own fields on the floor. */
export function drawTelegraphs(frame: Frame, lights: Lights): void {
  const { telegraphs, view } = frame;
  for (let i = 0; i < view.enemies.length; i++) {
    const enemy = view.enemies[i] as EnemyView;
    if (enemy.state === 'windup' && enemy.attack) drawWindup(frame, enemy, enemy.attack);
  }
  for (const mark of view.spawnMarks) telegraphs.disc(SPAWN, mark, FLOOR, 1.05, 1, 1 - mark.ticksLeft / SPAWN_MARK_TICKS);
  for (const prop of view.props) {
    const { charge } = prop.definition;
    if (charge && prop.fuse > 0) telegraphs.disc(CIRCLE, prop, FLOOR, charge.radius, 1, 1 - prop.fuse / charge.fuseTicks);
  }
  for (const hazard of view.hazards) {
    const progress = 1 - hazard.ticksLeft / hazard.ticks;
    if (hazard.kind === 'marked') {
      telegraphs.disc(CIRCLE, hazard, FLOOR, hazard.radius, 1, progress);
      if (hazard.cause?.attack === 'shell' && progress > 0.6) frame.hostileShots.disc(SHELL, hazard, (1 - progress) * 30, 0.55);
    } else if (hazard.kind === 'well') frame.decals.disc(WELL, hazard, FLOOR, hazard.radius * 1.3, 1, progress);
    else if (hazard.kind === 'saw') frame.effects.disc(SAW, hazard, 0.8, hazard.radius, 0.55, frame.seconds);
    else frame.effects.disc(FIRE, hazard, 0.3, hazard.radius * 1.2, 1 - progress * progress, progress, frame.seconds * 4);
    // Fires lie in trails, of which a few light the floor for all.
    if (hazard.kind !== 'fire' || view.hazards.indexOf(hazard) % 5 !== 0) continue;
    Object.assign(lights.pen, { x: hazard.x, z: hazard.z });
    lights.shine(0xff8a30, 3.5, 4 * (1 - progress));
  }
}

/** The shapes that Havok and the shots really use, for F2. */
export function drawColliders({ hostileShots: overlay, view }: Frame): void {
  for (const unit of [...view.mechs, ...view.hostiles, ...view.props]) overlay.disc(OUTLINE, unit, FLOOR, unit.radius / 0.94);
  overlay.disc(OUTLINE, view.player, FLOOR, view.player.shotRadius / 0.94);
  for (const { x, z, width, depth } of view.room.walls.wallBoxes()) {
    for (const side of [-0.5, 0.5]) {
      overlay.strip(WALL_LINE, { x, z: z + side * depth }, EAST, -width / 2, width / 2, FLOOR, 0.1);
      overlay.strip(WALL_LINE, { x: x + side * width, z }, NORTH, -depth / 2, depth / 2, FLOOR, 0.1);
    }
  }
}
