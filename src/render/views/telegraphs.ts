import { DEGREES, FRACTION } from '../../sim/core/math/scalar';
import { length, NORTH, rotate, type Vec } from '../../sim/core/math/vector';
import {
  type AttackerView,
  type AttackFigures,
  attackersIn,
  BEAM_HALF_WIDTH,
  beamAlong,
  markedLength,
  SPAWN_MARK_TICKS,
} from '../../sim/view';
import type { Lights } from '../effects/lights';
import { type Frame, idleSeconds, placeOf, SHOT_HEIGHT } from '../frame';
import { spriteStyle } from '../sprites';

const HOSTILE = 0xff3344;
const LANE = spriteStyle('lane', HOSTILE, 0.8);
const CIRCLE = spriteStyle('danger', HOSTILE, 0.8);
const LASER = spriteStyle('sight', HOSTILE, 0.7);
const RETICLE = spriteStyle('lockOn', HOSTILE, 1);
const ROUND = spriteStyle('limit', HOSTILE, 1);
const TURNING = spriteStyle('arrows', 0xff8a90, 0.8);
const BEAM = spriteStyle('ray', 0xff2d55, 1);
const BEAM_END = spriteStyle('flare', 0xff6a50);
const MOLTEN = spriteStyle('molten', 0xff3a14, 0.85);
const POOL_RIM = spriteStyle('rim', 0xff3a14, 1);
const PUFF = spriteStyle('ring', 0xffc060);
const SPAWN = spriteStyle('spawn', 0xff9a3a, 0.7);
const SHELL = spriteStyle('orb', HOSTILE, 1);
const OUTLINE = spriteStyle('outline', 0x40ff70, 1);
const WALL_LINE = spriteStyle('beam', 0x40ff70, 1);
/** The attacks whose blast is a shell that can be seen to fall. */
export const SHELLED = [
  'shell',
  'shells',
  'ambush',
  'carpet',
  'craters',
  'barricade',
  'creep',
  'bigGun',
  'collapse',
  'strafe',
  'pour',
];
const FLOOR = 0.06;
const FAINT = 0.45;
/** In metres. The spokes of a ring start where they are `pitch` apart, as long as they keep their `leastLength`. */
const SPOKE = { width: 0.18, lockedWidth: 0.3, pitch: 0.35, leastLength: 0.9 } as const;
/** In metres: how far `out` along a beam the arrows' far side lies. */
const ARROWS = { out: 5.6, width: 1.2 } as const;
const EAST: Vec = { x: 1, z: 0 };
const along: Vec = { x: FRACTION, z: FRACTION };
const place: Vec = { x: FRACTION, z: FRACTION };

function drawReticle(frame: Frame, enemy: AttackerView, size: number, progress: number): void {
  const { telegraphs } = frame;
  const { target, facing, radius } = enemy;
  const reach = frame.view.room.cover.trace(enemy, facing, length(target.x - enemy.x, target.z - enemy.z));
  telegraphs.strip(LASER, place, facing, radius + 0.6, reach, SHOT_HEIGHT, 0.14, 0.7);
  telegraphs.disc(RETICLE, placeOf(place, target, frame), SHOT_HEIGHT, size * (2.3 - progress), 1, 0, progress * 1.57);
}

/** A line is bright for its `size`, and faint from there to the end of the attack's reach. */
function drawLine(frame: Frame, enemy: AttackerView, attack: AttackFigures, progress: number): void {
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

/** Each of the first shots or beams has a bright spoke. Many would run together over the machine, so they start further out. */
function drawSpoke(frame: Frame, enemy: AttackerView, attack: AttackFigures, progress: number): void {
  const reach = enemy.radius + attack.mark.size * (attack.beams ? 1 : 0.6 + progress * 0.4);
  const tip = frame.view.room.cover.trace(enemy, along, reach);
  const apart = (attack.spokes.length * SPOKE.pitch) / (2 * Math.PI);
  const foot = Math.max(enemy.radius + 0.6, Math.min(apart, tip - SPOKE.leastLength));
  const width = enemy.timer <= attack.lock ? SPOKE.lockedWidth : SPOKE.width;
  frame.telegraphs.strip(LASER, place, along, foot, tip, SHOT_HEIGHT, width, 0.9, progress);
}

/**
 * Arrows show which way a beam will turn. Where cover close by stops it at first, its spoke can hardly be seen,
 * so the arrows and a second spoke stand where it will come out.
 */
function drawTurns(frame: Frame, enemy: AttackerView, attack: AttackFigures, progress: number): void {
  const { beams, duration } = attack;
  for (let i = 0; beams?.degreesPerSecond && i < beams.count; i++) {
    let clear = 0;
    let outAt = 0;
    for (let ticks = 0; ticks <= duration && clear < ARROWS.out; ticks++) {
      const metres = frame.view.room.cover.trace(enemy, beamAlong(along, enemy.facing, beams, i, ticks), ARROWS.out);
      if (metres > clear) outAt = ticks;
      clear = Math.max(clear, metres);
    }
    beamAlong(along, enemy.facing, beams, i, outAt);
    if (outAt > 0) drawSpoke(frame, enemy, attack, progress);
    const middle = clear - ARROWS.width / 2;
    const spot = { x: place.x + along.x * middle, z: place.z + along.z * middle };
    rotate(along, along, (Math.sign(beams.degreesPerSecond) * Math.PI) / 2);
    frame.telegraphs.strip(TURNING, spot, along, 0.2, 2.6, FLOOR, ARROWS.width, 0.9, progress * 2);
  }
}

/** The wedge that shots will cross has faint edges. Those of a very wide one would seem to mark its gap, so it has a ring. */
function drawFan(frame: Frame, enemy: AttackerView, attack: AttackFigures, progress: number): void {
  const { telegraphs } = frame;
  const { facing, radius } = enemy;
  if (attack.arc > 90) telegraphs.disc(ROUND, place, SHOT_HEIGHT, radius + 1.2 + progress * 0.6, 0.65);
  else
    for (const side of [-1, 1]) {
      rotate(along, facing, side * attack.arc * DEGREES);
      const end = frame.view.room.cover.trace(enemy, along, radius + attack.reach);
      telegraphs.strip(LASER, place, along, radius, end, SHOT_HEIGHT, 0.12, FAINT, progress);
    }
  if (enemy.state !== 'windup') return;
  for (const degrees of attack.spokes) {
    rotate(along, facing, degrees * DEGREES);
    drawSpoke(frame, enemy, attack, progress);
  }
  drawTurns(frame, enemy, attack, progress);
}

function drawBeams(frame: Frame, enemy: AttackerView, { beams, reach }: AttackFigures, lights: Lights): void {
  for (let i = 0; beams && i < beams.count; i++) {
    beamAlong(along, enemy.facing, beams, i, enemy.attackTick - 1 + frame.blend);
    const metres = frame.view.room.cover.trace(enemy, along, reach);
    frame.hostileShots.strip(BEAM, place, along, enemy.radius * 0.6, metres, SHOT_HEIGHT, BEAM_HALF_WIDTH * 4);
    lights.pen.x = place.x + along.x * metres;
    lights.pen.z = place.z + along.z * metres;
    frame.effects.disc(BEAM_END, lights.pen, SHOT_HEIGHT, 1.3);
    lights.shine(HOSTILE, 4, 6);
  }
}

/** A fan stays marked for as long as it is being fired. */
function drawAttack(frame: Frame, enemy: AttackerView, lights: Lights): void {
  const { attack, state } = enemy;
  if (attack && state === 'windup') drawWindup(frame, enemy, attack);
  else if (attack?.mark.shape === 'fan') {
    placeOf(place, enemy, frame);
    drawFan(frame, enemy, attack, 1);
    drawBeams(frame, enemy, attack, lights);
  }
}

function drawWindup(frame: Frame, enemy: AttackerView, attack: AttackFigures): void {
  const { shape, size } = attack.mark;
  const progress = 1 - enemy.timer / attack.windup;
  placeOf(place, enemy, frame);
  if (shape === 'circle') frame.telegraphs.disc(CIRCLE, place, FLOOR, size, 1, progress);
  else if (shape === 'puff') frame.telegraphs.disc(PUFF, place, SHOT_HEIGHT, enemy.radius + size * progress, 0.4, progress);
  else if (shape === 'reticle') drawReticle(frame, enemy, size, progress);
  else if (shape === 'fan') drawFan(frame, enemy, attack, progress);
  else drawLine(frame, enemy, attack, progress);
}

/** Everything that announces harm, and hostile pools. */
export function drawTelegraphs(frame: Frame, lights: Lights): void {
  const { telegraphs, view } = frame;
  const attackers = attackersIn(view);
  for (let i = 0; i < attackers.length; i++) drawAttack(frame, attackers[i] as AttackerView, lights);
  for (const mark of view.spawnMarks) telegraphs.disc(SPAWN, mark, FLOOR, 1.05, 1, 1 - mark.ticksLeft / SPAWN_MARK_TICKS);
  for (const prop of view.props) {
    const { charge } = prop.definition;
    if (charge && prop.fuse > 0) telegraphs.disc(CIRCLE, prop, FLOOR, charge.radius, 1, 1 - prop.fuse / charge.fuseTicks);
  }
  for (const hazard of view.hazards) {
    const progress = 1 - hazard.ticksLeft / hazard.ticks;
    if (hazard.kind === 'marked') {
      telegraphs.disc(CIRCLE, hazard, FLOOR, hazard.radius, 1, progress);
      if (SHELLED.includes(hazard.cause?.attack ?? '') && progress > 0.6)
        frame.hostileShots.disc(SHELL, hazard, (1 - progress) * 30, 0.55);
    } else if (hazard.kind === 'molten') {
      const alpha = Math.min(1, hazard.ticksLeft / 20);
      frame.decals.disc(MOLTEN, hazard, FLOOR, hazard.radius, alpha, idleSeconds(frame));
      frame.effects.disc(POOL_RIM, hazard, FLOOR, hazard.radius * 1.07, alpha);
    }
  }
}

/** The shapes that Havok and the shots really use, for F2. */
export function drawColliders({ hostileShots: overlay, view }: Frame): void {
  for (const unit of [...view.mechs, ...view.hostiles, ...view.props]) overlay.disc(OUTLINE, unit, FLOOR, unit.radius / 0.94);
  for (const unit of [view.player, ...view.enemies]) overlay.disc(OUTLINE, unit, FLOOR, unit.shotRadius / 0.94);
  for (const { x, z, width, depth } of view.room.walls.wallBoxes()) {
    for (const side of [-0.5, 0.5]) {
      overlay.strip(WALL_LINE, { x, z: z + side * depth }, EAST, -width / 2, width / 2, FLOOR, 0.1);
      overlay.strip(WALL_LINE, { x: x + side * width, z }, NORTH, -depth / 2, depth / 2, FLOOR, 0.1);
    }
  }
}
