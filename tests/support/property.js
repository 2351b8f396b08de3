import fc from 'fast-check';

/** Checks a property on the same cases every time. */
export function forAll(arbitraries, check, numRuns = 200) {
  fc.assert(
    fc.property(...arbitraries, (...values) => void check(...values)),
    { seed: 10, numRuns },
  );
}

export const whole = (min, max) => fc.integer({ min, max });
