import { CATALOG } from '../../sim/catalog';
import { lookUp } from '../../sim/core/math/lists';
import type { Vec } from '../../sim/core/math/vector';
import { ZONE_COUNT, ZONE_RADIUS } from '../../sim/view';
import { type Frame, idleSeconds } from '../frame';
import { spriteStyle } from '../sprites';

const ZONE = spriteStyle('dial', 0x45f0b0, 0.5);
const NEXT_ZONE = spriteStyle('outline', 0x45f0b0);
const GOAL = spriteStyle('spawn', 0xffc83a, 0.5);
const WAY_OUT = spriteStyle('arrows', 0xffc83a, 0.5);
const FLOOR = 0.08;
const along: Vec = { x: 1, z: 0 };

/** Where a room's objective is: the zones to hold, the machines to destroy, and a convoy's way out. */
export function drawObjective(frame: Frame): void {
  const { view, decals } = frame;
  const { zones, goal, progress, left, done } = view.objective;
  const clock = idleSeconds(frame);
  if (done) return;
  const [zone, next] = zones;
  // Each zone is an equal share of the whole.
  if (zone) decals.disc(ZONE, zone, FLOOR, ZONE_RADIUS, 1, (progress * ZONE_COUNT + left - ZONE_COUNT) % 1);
  if (next) decals.disc(NEXT_ZONE, next, FLOOR, ZONE_RADIUS, 0.18);
  if (goal) {
    along.x = Math.sign(goal.x);
    decals.strip(WAY_OUT, goal, along, -3.2, 0.7, FLOOR, 1.6, 0.9, clock % 1);
  }
  for (const enemy of view.enemies)
    if (lookUp(CATALOG.enemies, enemy.kind).isGoal) decals.disc(GOAL, enemy, FLOOR, 2.1, 0.8, 0, clock * 0.6);
}
