import { isInLane } from '../../sim/core/attack';
import { cos, DEGREES } from '../../sim/core/math/scalar';
import { distance, distanceToSegment, rotate, type Vec } from '../../sim/core/math/vector';
import { type AttackerView, type AttackFigures, isInCone, type MechView, markedLength, type View } from '../../sim/view';

/** What an attacker's mark showed at one moment. */
export interface Shown extends Vec {
  readonly facing: Vec;
  readonly radius: number;
  readonly attack: AttackFigures;
  readonly onPilot: boolean;
  /** How far its line ran. */
  readonly length: number;
}

/** The widest hostile shot's radius. */
const SHOT_RADIUS = 0.25;

export function shownBy(view: View, attacker: AttackerView, attack: AttackFigures, { x, z }: Vec = attacker): Shown {
  const { radius } = attacker;
  const facing = { ...attacker.facing };
  return {
    x,
    z,
    facing,
    radius,
    attack,
    onPilot: attacker.target.id === view.player.id,
    length: markedLength(view.room, { x, z, facing, radius }, attack),
  };
}

/** Whether any of a mech lies inside what a mark showed. A `puff` shows no harm anywhere. */
export function covers(shown: Shown, mech: MechView): boolean {
  const { attack, facing, radius, length } = shown;
  const gap = distance(shown, mech);
  // A hit throws the mech only on the next tick, but Havok may have moved it in this one.
  const slack = mech.shotRadius + SHOT_RADIUS + distance(mech, mech.previous);
  switch (attack.mark.shape) {
    case 'line':
      return isInLane({ x: shown.x, z: shown.z, along: facing, halfWidth: radius, length }, mech);
    case 'laser':
      return distanceToSegment(mech, shown, facing, length) < slack;
    case 'fan': {
      const edge = (side: number): number =>
        distanceToSegment(mech, shown, rotate({ x: 0, z: 0 }, facing, side * attack.arc * DEGREES), gap);
      return (
        gap < radius + attack.reach + slack &&
        (attack.arc === 180 || isInCone(shown, facing, mech, cos(attack.arc * DEGREES)) || Math.min(edge(-1), edge(1)) < slack)
      );
    }
    case 'circle':
      return gap < attack.mark.size + slack;
    case 'reticle':
      return shown.onPilot;
    case 'puff':
      return false;
  }
}
