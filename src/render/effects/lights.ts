import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { FRACTION } from '../../sim/core/math/scalar';
import type { Vec } from '../../sim/core/math/vector';
import { isHullLow } from '../../sim/view';
import type { Frame } from '../frame';
import { LIGHT_COUNT } from '../materials/solid';

const FADE_IN_TICKS = 24;

/** The low-hull alarm, a room's fade-in, and brief lights from muzzles and blasts. Light 0 stays on the mech; the others are reused, oldest first. */
export class Lights {
  private readonly flashes = Array.from({ length: LIGHT_COUNT - 1 }, () => ({
    color: 0,
    until: FRACTION,
    life: FRACTION,
    strength: FRACTION,
  }));
  private readonly places = new Float32Array(LIGHT_COUNT * 4);
  private readonly colors = new Float32Array(LIGHT_COUNT * 3);

  private readonly alarm = new Color3();

  constructor(private readonly material: ShaderMaterial) {
    material.setColor3('alarm', this.alarm);
    // The material keeps these arrays and sends them on every bind; its typings only ask for plain arrays.
    material.setArray4('lights', this.places as unknown as number[]);
    material.setArray3('lightColors', this.colors as unknown as number[]);
    this.places[2] = 1 / 5;
    this.colors.set([0.16, 0.3, 0.4]);
  }

  flash(now: number, place: Vec, color: number, radius: number, life: number, strength: number): void {
    const slot = this.flashes.reduce((oldest, flash) => (flash.until < oldest.until ? flash : oldest));
    const start = (this.flashes.indexOf(slot) + 1) * 4;
    slot.color = color;
    slot.until = now + life;
    slot.life = life;
    slot.strength = strength;
    this.places[start] = place.x;
    this.places[start + 1] = place.z;
    this.places[start + 2] = 1 / radius;
  }

  update(frame: Frame): void {
    this.places[0] = frame.view.player.x;
    this.places[1] = frame.view.player.z;
    const { roomTick, run, player } = frame.view;
    const fades = !frame.reducedFlashes && run.tick > roomTick;
    const pulse = frame.reducedFlashes ? 0.5 : 0.5 + 0.5 * Math.sin(frame.seconds * 5);
    this.alarm.r = isHullLow(player.build, player.loadout.stats) ? 0.1 + 0.2 * pulse : 0;
    this.material.setFloat('darkness', fades ? Math.max(0, 0.6 - roomTick / FADE_IN_TICKS) : 0);
    let channel = 3;
    for (const { color, until, life, strength } of this.flashes) {
      const level = frame.reducedFlashes ? 0 : (Math.max(0, (until - frame.seconds) / life) * strength) / 255;
      this.colors[channel++] = (color >> 16) * level;
      this.colors[channel++] = ((color >> 8) & 255) * level;
      this.colors[channel++] = (color & 255) * level;
    }
  }
}
