/** GLSL. Unlike the built-in smooth step, this is defined when `from` is the greater. */
export const EASE =
  'float ease(float from, float to, float x) { float s = clamp((x - from) / (to - from), 0.0, 1.0); return s * s * (3.0 - 2.0 * s); }';
