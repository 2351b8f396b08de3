import { gapToPlayer } from '../../sim/enemies/attacks';
import type { Attack } from '../../sim/enemies/definition';
import type { Enemy } from '../../sim/enemies/enemy';
import type { Vec } from '../../sim/math/vector';
import { HURT_RADIUS } from '../../sim/mech/player';
import { BARREL } from '../../sim/rooms/props';
import { SPAWN_MARK_TICKS } from '../../sim/rooms/waves';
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
const FIRE = spriteStyle('fire', 0xc85a12);
const OUTLINE = spriteStyle('outline', 0x40ff70, 1);
const WALL_LINE = spriteStyle('beam', 0x40ff70, 1);
const FLOOR = 0.06;
const EAST: Vec = { x: 1, z: 0 };
const NORTH: Vec = { x: 0, z: 1 };
const place: Vec = { x: 0.5, z: 0.5 };

function drawWindup(frame: Frame, enemy: Enemy, attack: Attack): void {
  const { telegraphs, world } = frame;
  const { shape, size } = attack.mark;
  const progress = 1 - enemy.timer / attack.windup;
  placeOf(place, enemy, frame);
  if (shape === 'circle') telegraphs.disc(CIRCLE, place, FLOOR, size, 1, progress);
  else if (shape === 'puff') telegraphs.disc(PUFF, place, SHOT_HEIGHT, enemy.radius + size * progress, 0.8, progress);
  else if (shape === 'reticle') {
    telegraphs.strip(
      LASER,
      place,
      enemy.facing,
      enemy.radius + 0.6,
      world.grid.trace(enemy, enemy.facing, gapToPlayer(world, enemy)),
      SHOT_HEIGHT,
      0.14,
      0.7,
    );
    telegraphs.disc(
      RETICLE,
      placeOf(place, world.player, frame),
      SHOT_HEIGHT,
      size * (2.3 - progress),
      1,
      progress,
      progress * 1.57,
    );
  } else {
    const reach = world.grid.trace(enemy, enemy.facing, size + enemy.radius);
    const locked = enemy.timer <= attack.lock;
    if (shape === 'line') telegraphs.strip(LANE, place, enemy.facing, enemy.radius, reach, FLOOR, 2 * enemy.radius, 1, progress);
    else
      telegraphs.strip(
        LASER,
        place,
        enemy.facing,
        enemy.radius + 0.4,
        reach,
        SHOT_HEIGHT,
        locked ? 0.34 : 0.15,
        locked ? 1 : 0.85,
        locked ? 1 : 0,
      );
  }
}

/** Everything that announces harm, and the player's own fields on the floor. */
export function drawTelegraphs(frame: Frame): void {
  const { telegraphs, world } = frame;
  for (let i = 0; i < world.enemies.length; i++) {
    const enemy = world.enemies[i] as Enemy;
    if (enemy.state === 'windup' && enemy.attack) drawWindup(frame, enemy, enemy.attack);
  }
  for (const mark of world.spawnMarks) telegraphs.disc(SPAWN, mark, FLOOR, 1.05, 1, 1 - mark.ticksLeft / SPAWN_MARK_TICKS);
  for (const prop of world.props)
    if (prop.fuse > 0) telegraphs.disc(CIRCLE, prop, FLOOR, BARREL.radius, 1, 1 - prop.fuse / BARREL.fuseTicks);
  for (const hazard of world.hazards) {
    const progress = 1 - hazard.ticksLeft / hazard.ticks;
    if (hazard.kind === 'marked') {
      telegraphs.disc(CIRCLE, hazard, FLOOR, hazard.radius, 1, progress);
      if (hazard.cause.attack === 'shell' && progress > 0.6) frame.hostileShots.disc(SHELL, hazard, (1 - progress) * 30, 0.55);
    } else if (hazard.kind === 'well') frame.decals.disc(WELL, hazard, FLOOR, hazard.radius * 1.3, 1, progress);
    else frame.effects.disc(FIRE, hazard, 0.3, hazard.radius * 1.2, 1 - progress * progress, progress, frame.seconds * 4);
  }
}

/** The shapes that Havok and the shots really use, for F2. */
export function drawColliders({ hostileShots: overlay, world }: Frame): void {
  for (const unit of [world.player, ...world.enemies, ...world.props]) overlay.disc(OUTLINE, unit, FLOOR, unit.radius / 0.94);
  overlay.disc(OUTLINE, world.player, FLOOR, HURT_RADIUS / 0.94);
  for (const { x, z, width, depth } of world.grid.wallBoxes()) {
    for (const side of [-0.5, 0.5]) {
      overlay.strip(WALL_LINE, { x, z: z + side * depth }, EAST, -width / 2, width / 2, FLOOR, 0.1);
      overlay.strip(WALL_LINE, { x: x + side * width, z }, NORTH, -depth / 2, depth / 2, FLOOR, 0.1);
    }
  }
}
