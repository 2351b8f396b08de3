import { clamp, FRACTION } from '../../sim/core/math/scalar';
import type { Vec } from '../../sim/core/math/vector';
import { outroTicks, type View } from '../../sim/view';
import { type Frame, idleSeconds, placeOf } from '../frame';
import { Pose } from '../models/model';
import type { Rig } from '../models/rig';
import { spriteStyle } from '../sprites';

type Pickup = View['pickups'][number];

const GLOW = { parts: spriteStyle('glow', 0xffc83a), repair: spriteStyle('glow', 0x3ee87a) };
/** Salvage shrinks for this long before it is gone. */
const FADE_TICKS = 200;
/** Each part is a nut: one in the middle, and the rest round it. */
const PILE = { most: 7, metres: 0.58 } as const;
/** A kit with this much hull has its model's size. */
const PLAIN_KIT = 15;
/** All of the shortest outro. */
const FLIGHT_TICKS = outroTicks({ boss: null });
const ARC_METRES = 2;
const pose = new Pose();
const mech: Vec = { x: FRACTION, z: FRACTION };

/** How far what is left in a won room has flown to the mech, which gets it as the cards open. */
function flownIn({ view, blend, reducedMotion }: Frame): number {
  if (view.phase !== 'combat' || view.ticksSinceBeaten === 0 || reducedMotion) return 0;
  const ticksLeft = outroTicks(view) - (view.ticksSinceBeaten - 1 + blend);
  return clamp(1 - ticksLeft / FLIGHT_TICKS, 0, 1) ** 2;
}

/** Parts and repair kits, each as large as it is worth. */
export function drawPickups(frame: Frame, rigs: Readonly<Record<Pickup['kind'], Rig>>): void {
  const { view, decals } = frame;
  if (view.pickups.length === 0) return;
  const seconds = idleSeconds(frame);
  const { pen } = decals;
  const flown = flownIn(frame);
  placeOf(mech, view.player, frame);
  for (let i = 0; i < view.pickups.length; i++) {
    const pickup = view.pickups[i] as Pickup;
    const copies = pickup.kind === 'parts' ? Math.min(PILE.most, pickup.amount) : 1;
    pen.x = pickup.x + (mech.x - pickup.x) * flown;
    pen.y = 0.04;
    pen.z = pickup.z + (mech.z - pickup.z) * flown;
    pose.reset();
    pose.y = 0.5 + Math.sin(seconds * 4) * 0.1 + 4 * flown * (1 - flown) * ARC_METRES;
    pose.yaw = seconds * 2;
    pose.scale = Math.min(1, 0.25 + (pickup.ticksLeft ?? FADE_TICKS) / FADE_TICKS);
    if (pickup.kind === 'repair') pose.scale *= Math.max(0.75, (pickup.amount / PLAIN_KIT) ** 0.3);
    for (let copy = 0; copy < copies; copy++) {
      const angle = pose.yaw + (copy * 2 * Math.PI) / (PILE.most - 1);
      const metres = copy === 0 ? 0 : PILE.metres * pose.scale;
      pose.x = pen.x + Math.sin(angle) * metres;
      pose.z = pen.z + Math.cos(angle) * metres;
      rigs[pickup.kind].draw(pose);
    }
    pen.alongX = pen.progress = 0;
    pen.alongZ = 1;
    pen.halfWidth = pen.halfLength = (1 + 0.1 * copies) * pose.scale;
    pen.alpha = 0.45;
    decals.stamp(GLOW[pickup.kind]);
  }
}
