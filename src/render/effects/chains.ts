import { retain } from '../../sim/core/math/lists';
import { FRACTION } from '../../sim/core/math/scalar';
import { distance, pointAt, type Vec } from '../../sim/core/math/vector';
import type { FighterView } from '../../sim/view';
import { type Frame, placeOf, SHOT_HEIGHT } from '../frame';
import { spriteStyle } from '../sprites';
import { muzzleOf } from '../views/muzzle';

/** Grey, since a chain hurts nobody. */
const CHAIN = spriteStyle('chain', 0xb4bcc4, 1);
const WIDTH_METRES = 0.36;
/** About as long as the pull takes. */
const TAUT_SECONDS = 0.4;
const along: Vec = { x: FRACTION, z: FRACTION };
const end: Vec = { x: FRACTION, z: FRACTION };

/** From the gun of the machine with that id, if it still stands. The links stay with the far end, and so run out and in. */
export function drawChain(frame: Frame, id: number | undefined, to: Vec, alpha = 1): void {
  const mech = frame.view.mechs.find((each) => each.id === id);
  const owner = mech ?? frame.view.enemies.find((each) => each.id === id);
  if (!owner || owner.hp <= 0) return;
  const place = placeOf({ x: 0, z: 0 }, owner, frame);
  const from = mech ? muzzleOf({ ...place, facing: mech.facing }) : place;
  const metres = distance(from, to);
  frame.effects.strip(
    CHAIN,
    from,
    pointAt(along, from, to),
    0,
    metres,
    SHOT_HEIGHT,
    WIDTH_METRES,
    alpha,
    -metres / WIDTH_METRES / 5,
  );
}

/** The chains by which a harpoon or a winch is dragging something in. */
export class Chains {
  private readonly taut: { readonly owner: number; readonly caught: FighterView; readonly born: number }[] = [];

  pull(owner: number, caught: FighterView, now: number): void {
    retain(this.taut, (chain) => chain.owner !== owner || chain.caught !== caught);
    this.taut.push({ owner, caught, born: now });
  }

  clear(): void {
    this.taut.length = 0;
  }

  draw(frame: Frame): void {
    if (this.taut.length === 0) return;
    retain(this.taut, ({ born, caught }) => frame.seconds - born < TAUT_SECONDS && caught.hp > 0);
    for (const { owner, caught, born } of this.taut)
      drawChain(frame, owner, placeOf(end, caught, frame), Math.min(1, 4 * (1 - (frame.seconds - born) / TAUT_SECONDS)));
  }
}
