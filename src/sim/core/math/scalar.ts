export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
export const DEGREES = Math.PI / 180;

/** A duration in whole ticks. */
export function seconds(value: number): number {
  return Math.round(value * TICKS_PER_SECOND);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The built-in sine differs between JavaScript engines; this series is the same everywhere, to within 1e-7. */
export function sin(radians: number): number {
  let x = radians - Math.round(radians / (2 * Math.PI)) * 2 * Math.PI;
  if (x > Math.PI / 2) x = Math.PI - x;
  else if (x < -Math.PI / 2) x = -Math.PI - x;
  const s = x * x;
  return x * (1 - (s / 6) * (1 - (s / 20) * (1 - (s / 42) * (1 - (s / 72) * (1 - s / 110)))));
}

export function cos(radians: number): number {
  return sin(radians + Math.PI / 2);
}

/**
 * The first value of a field that will hold fractions in a busy loop. A field that starts as a whole number is stored as
 * one, and once it has to change its kind, every number written to it may become garbage.
 */
export const FRACTION = 0.5;
