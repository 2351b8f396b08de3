import { at } from '../../sim/core/math/lists';
import { FRACTION } from '../../sim/core/math/scalar';
import { NORTH, rotate, type Vec } from '../../sim/core/math/vector';
import type { FighterView } from '../../sim/view';
import type { Frame } from '../frame';
import type { Pose } from '../models/model';
import { spriteStyle } from '../sprites';

const NEEDLE = spriteStyle('streak', 0xc060ff, 1, 0);
const CRACKS = spriteStyle('cracks', 0, 1);
/** Turning by this many radians, no two of the first few point the same way. */
const TURN = 2.4;
const along: Vec = { x: FRACTION, z: FRACTION };

/** The rules keep only the needles' damage, so their count follows from that. */
function drawNeedles({ view: { player }, effects }: Frame, foe: FighterView, damage: number, place: Vec, top: number): void {
  const gun = player.loadout.guns[player.build.weapons.findIndex(({ id }) => id === 'needler')];
  for (let i = gun ? Math.round(damage / gun.damage) : 0; i > 0; i--)
    effects.strip(NEEDLE, place, rotate(along, NORTH, foe.id + i * TURN), 0, foe.radius * 0.5 + 1, top, 0.3);
}

/** What the pilot has left in the top of a foe: needles, and cracks that spread as they weaken it. */
export function drawWounds(frame: Frame, foe: FighterView, pose: Pose, top: number): void {
  for (let i = 0; i < foe.statuses.length; i++) {
    const { id, strength } = at(foe.statuses, i);
    if (id === 'needled') drawNeedles(frame, foe, strength, pose, top);
    if (id === 'cracked')
      frame.effects.disc(CRACKS, pose, top, (foe.radius + 0.3) * (0.4 + Math.sqrt(strength) * 1.2), 1, 0, pose.yaw);
  }
}
