import { ELITE_LOOKS } from '../../../assets/looks/enemies/elites';
import { hasStatus } from '../../sim/catalog';
import { lookUp } from '../../sim/core/math/lists';
import type { FighterView, UnitView } from '../../sim/view';
import { type Frame, idleSeconds } from '../frame';
import type { Pose } from '../models/model';
import { spriteStyle } from '../sprites';

const CONTACT = spriteStyle('contact', 0, 1);
const FROST = spriteStyle('frost', 0x9cc8ff, 0.8);
const SPOTTED = spriteStyle('reticle', 0x18b0e0, 1);
const ELITE_RINGS = Object.fromEntries(
  Object.entries(ELITE_LOOKS).map(([trait, { ring, color }]) => [trait, spriteStyle(ring, color, 1)]),
);

/** The dark where a machine meets the floor. */
export function drawContact({ decals }: Frame, pose: Pose, unit: Pick<UnitView, 'radius'>): void {
  const { pen } = decals;
  pen.x = pose.x;
  pen.y = 0.03;
  pen.z = pose.z;
  pen.alongX = 0;
  pen.alongZ = 1;
  pen.halfWidth = pen.halfLength = unit.radius * 2.1;
  pen.alpha = 0.7;
  decals.stamp(CONTACT);
}

export function drawEliteRing(frame: Frame, pose: Pose, trait: string, radius: number): void {
  frame.decals.disc(lookUp(ELITE_RINGS, trait), pose, 0.05, radius + 1.05, 0.8, idleSeconds(frame) * 2);
}

/** These lie on the floor, since a blue tint would turn red paint to the violet of the array. */
export function drawStatusMarks({ decals }: Frame, pose: Pose, fighter: FighterView): void {
  if (fighter.statuses.length === 0) return;
  if (hasStatus(fighter, 'slowed')) decals.disc(FROST, pose, 0.04, fighter.radius * 1.5 + 0.95, 0.65);
  if (hasStatus(fighter, 'spotted')) decals.disc(SPOTTED, pose, 0.05, fighter.radius + 1.2, 0.8);
}
