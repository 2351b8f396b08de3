import { FRACTION } from '../../sim/core/math/scalar';
import type { Vec } from '../../sim/core/math/vector';
import { isHullLow } from '../../sim/view';
import type { Frame } from '../frame';
import type { Uniforms } from '../materials/uniforms';
import { LIGHT_COUNT } from '../materials/wornMetal';

const FADE_IN_TICKS = 24;
const HEIGHT_METRES = 1.7;
/** The rest are for lights that last. */
const MAX_FLASHES = 4;
const MECH_LIGHT = 0x9ad4ff;

/** The lights that move: brief ones from muzzles and blasts, and those that something asks for in each frame. */
export class Lights {
  /** Where `shine` puts its light. */
  readonly pen: Vec = { x: FRACTION, z: FRACTION };
  private readonly flashes = Array.from({ length: MAX_FLASHES }, () => ({
    x: FRACTION,
    z: FRACTION,
    color: 0,
    radius: FRACTION,
    until: -FRACTION,
    life: FRACTION,
    strength: FRACTION,
  }));
  private count = 0;

  constructor(private readonly uniforms: Uniforms) {}

  /** Takes the place of the flash that ends soonest. */
  flash(now: number, place: Vec, color: number, radius: number, life: number, strength: number): void {
    const slot = this.flashes.reduce((soonest, flash) => (flash.until < soonest.until ? flash : soonest));
    slot.x = place.x;
    slot.z = place.z;
    slot.color = color;
    slot.radius = radius;
    slot.until = now + life;
    slot.life = life;
    slot.strength = strength;
  }

  clear(): void {
    for (const flash of this.flashes) flash.until = -FRACTION;
  }

  /** Starts a frame with the mech's own light and the flashes, the room's fade-in, and the low-hull alarm. */
  begin({ view, seconds, still, reducedFlashes }: Frame): void {
    const { pen } = this;
    const { mood } = this.uniforms;
    const { roomTick, run, player } = view;
    this.count = 0;
    pen.x = player.x;
    pen.z = player.z;
    this.shine(MECH_LIGHT, 4.6, 1.5);
    for (const flash of this.flashes) {
      if (reducedFlashes || flash.until <= seconds) continue;
      pen.x = flash.x;
      pen.z = flash.z;
      this.shine(flash.color, flash.radius, Math.min(1, (flash.until - seconds) / flash.life) * flash.strength);
    }
    mood.x = !still && !reducedFlashes && run.tick > roomTick ? Math.max(0, 0.6 - roomTick / FADE_IN_TICKS) : 0;
    const pulse = reducedFlashes ? 0.5 : 0.5 + 0.5 * Math.sin(seconds * 5);
    mood.y = isHullLow(player.build, player.loadout.stats) ? 0.04 + 0.1 * pulse : 0;
  }

  /** A light for this frame, if one is free. */
  shine(color: number, radius: number, strength: number): void {
    if (this.count === LIGHT_COUNT) return;
    const { lights, lightColors, mood } = this.uniforms;
    const i = this.count++;
    lights[i * 4] = this.pen.x;
    lights[i * 4 + 1] = HEIGHT_METRES;
    lights[i * 4 + 2] = this.pen.z;
    lights[i * 4 + 3] = 1 / (radius * radius + HEIGHT_METRES * HEIGHT_METRES);
    for (let channel = 0; channel < 3; channel++) {
      const share = ((color >> (16 - channel * 8)) & 255) / 255;
      lightColors[i * 3 + channel] = share * share * strength;
    }
    mood.z = this.count;
  }
}
