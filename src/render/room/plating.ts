import { keysOf } from '../../sim/core/math/lists';
import type { Random } from '../../sim/core/math/random';

export const PLATING_PIXELS = 1024;
/** Pixels for each cell of a room. */
export const PLATE = 128;

/** What is stamped on a patch of floor. A figure that is left out stays as it was. */
interface Stamp {
  /** 128 is the sector's own colour. */
  readonly shade?: number;
  /** 128 is level. */
  readonly height?: number;
  /** How much of the sector's stripe paint lies on it, up to 255. */
  readonly coat?: number;
}

/** A floor's repeating texture in the making. A sector's kit stamps plates, grates and bolts onto it. */
export class Plating {
  private readonly layers = {
    shade: new Uint8Array(PLATING_PIXELS ** 2).fill(128),
    height: new Uint8Array(PLATING_PIXELS ** 2).fill(128),
    coat: new Uint8Array(PLATING_PIXELS ** 2),
  };

  constructor(readonly random: Random) {}

  /** What runs off one side comes in at the other. */
  rect(x: number, y: number, width: number, depth: number, stamp: Stamp): void {
    const left = Math.round(x) & (PLATING_PIXELS - 1);
    const right = left + Math.round(width);
    for (const name of keysOf(this.layers)) {
      const value = stamp[name];
      for (let row = Math.round(y); value !== undefined && row < y + depth; row++) {
        const start = (row & (PLATING_PIXELS - 1)) * PLATING_PIXELS;
        this.layers[name].fill(value, start + left, start + Math.min(right, PLATING_PIXELS));
        if (right > PLATING_PIXELS) this.layers[name].fill(value, start, start + right - PLATING_PIXELS);
      }
    }
  }

  /** A disc, or with `sides` 6 a hexagon that stands on a corner. */
  disc(x: number, y: number, radius: number, stamp: Stamp, sides?: 6): void {
    for (let row = -Math.floor(radius); row <= radius; row++) {
      const half = sides ? Math.min(radius * 0.866, (radius - Math.abs(row)) * 1.732) : Math.sqrt(radius * radius - row * row);
      this.rect(x - half, Math.round(y) + row, 2 * half, 1, stamp);
    }
  }

  /** A plate with a dark seam round it and a bolt in each corner. */
  panel(x: number, y: number, width: number, depth: number): void {
    this.rect(x, y, width, depth, { shade: 45, height: 70 });
    this.rect(x + 2, y + 2, width - 4, depth - 4, { shade: 150, height: 108 });
    this.rect(x + 4, y + 4, width - 8, depth - 8, { shade: this.random.int(112, 140), height: 128 });
    for (const boltX of [x + 14, x + width - 14]) for (const boltY of [y + 14, y + depth - 14]) this.bolt(boltX, boltY);
  }

  bolt(x: number, y: number): void {
    this.disc(x, y, 5, { shade: 80, height: 112 });
    this.disc(x, y, 3, { shade: 165, height: 150 });
  }

  /** Bars over a dark recess. */
  grate(x: number, y: number, width: number, depth: number, pitch: number): void {
    this.rect(x, y, width, depth, { shade: 22, height: 60 });
    for (let bar = x + pitch / 2; bar < x + width - pitch / 2; bar += pitch)
      this.rect(bar, y, pitch / 2, depth, { shade: 118, height: 120 });
    for (let tie = y + 30; tie < y + depth - 10; tie += 42) this.rect(x, tie, width, 4, { shade: 100, height: 116 });
  }

  /** Diagonal warning stripes. */
  stripes(x: number, y: number, width: number, depth: number): void {
    for (let row = 0; row < depth; row++) {
      for (let from = (row % 40) - 40; from < width; from += 40) {
        const left = Math.max(0, from);
        if (from + 20 > 0) this.rect(x + left, y + row, Math.min(width, from + 20) - left, 1, { coat: 255 });
      }
    }
  }

  scratch(count: number): void {
    const { random } = this;
    for (let i = 0; i < count; i++) {
      const [x, y, slope] = [random.int(0, PLATING_PIXELS), random.int(0, PLATING_PIXELS), random.range(-0.7, 0.7)];
      for (let step = random.int(8, 50); step > 0; step -= 2)
        this.rect(x + step, Math.round(y + step * slope), 2, 1, { shade: 150 });
    }
  }

  /** Shade, the slope to the east and to the north, and coat. */
  toBytes(): Uint8Array {
    const { shade, height, coat } = this.layers;
    const bytes = new Uint8ClampedArray(PLATING_PIXELS ** 2 * 4);
    const last = PLATING_PIXELS ** 2 - 1;
    for (let i = 0; i <= last; i++) {
      bytes[i * 4] = shade[i] as number;
      bytes[i * 4 + 1] = 128 + ((height[(i - 1) & last] as number) - (height[(i + 1) & last] as number)) * 2;
      bytes[i * 4 + 2] =
        128 + ((height[(i - PLATING_PIXELS) & last] as number) - (height[(i + PLATING_PIXELS) & last] as number)) * 2;
      bytes[i * 4 + 3] = coat[i] as number;
    }
    return new Uint8Array(bytes.buffer);
  }
}
