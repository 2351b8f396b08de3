import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Scene } from '@babylonjs/core/scene';
import { Random } from '../../sim/core/math/random';

const SIZE = 256;
/** For each channel, the cells across of each of its octaves: grime, stains, chipping and haze. */
const OCTAVES = [
  [4, 8, 16, 64, 128],
  [4, 8, 16, 32],
  [16, 32, 64, 128],
  [2, 4, 8],
] as const;

/** A texture from bytes, which repeats. Unlike a canvas's, its pixels outlive a reset of the graphics card. */
export function repeatingTexture(name: string, bytes: Uint8Array, size: number, scene: Scene): RawTexture {
  const texture = RawTexture.CreateRGBATexture(bytes, size, size, scene, true, false, Texture.TRILINEAR_SAMPLINGMODE);
  texture.name = name;
  texture.wrapU = texture.wrapV = Texture.WRAP_ADDRESSMODE;
  return texture;
}

/** Four kinds of seamless noise, which wear and stain every surface. */
export function createGrain(scene: Scene): RawTexture {
  const random = new Random('grain');
  const sums = new Float32Array(SIZE * SIZE * 4).fill(128);
  OCTAVES.forEach((octaves, channel) => {
    octaves.forEach((cells, octave) => {
      const lattice = Float32Array.from({ length: cells * cells }, () => random.range(-1, 1) * 70 * 0.72 ** octave);
      const corner = (x: number, y: number): number => lattice[(y % cells) * cells + (x % cells)] as number;
      for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
        const u = ((pixel % SIZE) * cells) / SIZE;
        const v = (Math.floor(pixel / SIZE) * cells) / SIZE;
        const x = Math.floor(u);
        const y = Math.floor(v);
        const s = (u - x) ** 2 * (3 - 2 * (u - x));
        const t = (v - y) ** 2 * (3 - 2 * (v - y));
        const value =
          (corner(x, y) * (1 - s) + corner(x + 1, y) * s) * (1 - t) + (corner(x, y + 1) * (1 - s) + corner(x + 1, y + 1) * s) * t;
        sums[pixel * 4 + channel] = (sums[pixel * 4 + channel] as number) + value;
      }
    });
  });
  return repeatingTexture('grain', new Uint8Array(new Uint8ClampedArray(sums).buffer), SIZE, scene);
}
