import { FRACTION } from '../../sim/core/math/scalar';
import { NORTH, rotate, type Vec } from '../../sim/core/math/vector';
import type { FighterView } from '../../sim/view';
import type { Frame } from '../frame';
import { spriteStyle } from '../sprites';

const NEEDLE = spriteStyle('streak', 0xc060ff, 1, 0);
/** Turning by this many radians, no two of the first few point the same way. */
const TURN = 2.4;
const along: Vec = { x: FRACTION, z: FRACTION };

/** The pilot's needles in a foe, which stand out of its top. The rules keep only their damage, so the count follows from that. */
export function drawNeedles({ view: { player }, effects }: Frame, foe: FighterView, place: Vec, top: number): void {
  const needles = foe.statuses.find(({ id }) => id === 'needled');
  const gun = needles && player.loadout.guns[player.build.weapons.findIndex(({ id }) => id === 'needler')];
  if (!needles || !gun) return;
  for (let i = Math.round(needles.strength / gun.damage); i > 0; i--)
    effects.strip(NEEDLE, place, rotate(along, NORTH, foe.id + i * TURN), 0, foe.radius * 0.5 + 1, top, 0.3);
}
