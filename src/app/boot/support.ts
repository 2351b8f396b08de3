import type { TextKey } from '../../../assets/locales/en';

// biome-ignore format: a WebAssembly module whose one function returns a 128-bit constant
const SIMD_PROBE = Uint8Array.of(
  0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, // magic number and version
  1, 5, 1, 0x60, 0, 1, 0x7b, // one type: () => v128
  3, 2, 1, 0, // one function of that type
  10, 22, 1, 20, 0, 0xfd, 12, ...new Array<number>(16).fill(0), 0x0b, // its body: v128.const 0
);

/** The message for what this browser lacks, if anything. */
export function missingFeature(): TextKey | null {
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(SIMD_PROBE)) return 'boot.noSimd';
  const canvas = document.createElement('canvas');
  return canvas.getContext('webgl2') ? null : 'boot.noWebGl';
}
