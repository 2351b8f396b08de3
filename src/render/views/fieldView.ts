import { CATALOG } from '../../sim/catalog';
import { FRACTION } from '../../sim/core/math/scalar';
import type { Vec } from '../../sim/core/math/vector';
import { stacksOf, type View } from '../../sim/view';
import type { Lights } from '../effects/lights';
import { type Frame, idleSeconds, placeOf } from '../frame';
import { spriteStyle } from '../sprites';
import { SHOT_LOOKS } from './shotView';

/** It covers the floor, so that a volley's wells keep their colour where they overlap. */
const WELL = spriteStyle('well', 0xb07bff, 1);
const SAW = SHOT_LOOKS.disc.style;
const FIRE = spriteStyle('flames', 0xf06a14);
const CORONA = spriteStyle('corona', 0xff7410);
/** The shape's rim lies a little inside its sprite. */
const CORONA_METRES = (CATALOG.upgrades.sunCore.figures?.radiusM ?? 0) / 0.92;
const FLOOR = 0.06;
/** Sprites lie flat, so flames rise by reaching this far up the screen. */
const FLAME_METRES = 1.2;

/** Wells and saws fade once they cover more than this together. A strong build would bury the floor. */
const MOST_SQUARE_METRES = 80;

const place: Vec = { x: FRACTION, z: FRACTION };

function fadeOf({ hazards }: View): number {
  let squareMetres = 0;
  for (const { kind, radius } of hazards) if (kind === 'well' || kind === 'saw') squareMetres += Math.PI * radius * radius;
  return Math.min(1, MOST_SQUARE_METRES / squareMetres);
}

/** The player's own wells, saws and fires, and the ring within which a sun core burns. */
export function drawFields(frame: Frame, lights: Lights): void {
  const { view, decals, effects, up } = frame;
  const clock = idleSeconds(frame);
  if (view.ticksSinceBeaten === 0 && view.player.hp > 0 && stacksOf(view.player.build, 'sunCore') > 0)
    decals.disc(CORONA, placeOf(place, view.player, frame), FLOOR, CORONA_METRES, 0.45, clock);
  const fade = fadeOf(view);
  for (const hazard of view.hazards) {
    const progress = 1 - hazard.ticksLeft / hazard.ticks;
    if (hazard.kind === 'well') decals.disc(WELL, hazard, FLOOR, hazard.radius * 1.3, fade, progress);
    if (hazard.kind === 'saw') effects.disc(SAW, hazard, 0.8, hazard.radius, 0.55 * fade, clock);
    if (hazard.kind !== 'fire') continue;
    const reach = hazard.radius * 1.3;
    effects.strip(FIRE, hazard, up, -reach * 0.8, reach + FLAME_METRES, 0.3, 2 * reach, 1 - progress * progress, clock);
    // Fires lie in trails, of which a few light the floor for all.
    if (view.hazards.indexOf(hazard) % 5 !== 0) continue;
    lights.pen.x = hazard.x;
    lights.pen.z = hazard.z;
    lights.shine(0xff8a30, 3.5, 4 * (1 - progress));
  }
}
