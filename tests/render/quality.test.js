import { expect, test } from 'vitest';
import { QUALITY_STEPS, QualityGovernor } from '../../src/render/quality';

/** Plays for some minutes on a device whose frame time depends on the step, and returns each step that it changed to. */
function changes(governor, minutes, frameMsAt) {
  const steps = [];
  for (let ms = 0; ms < minutes * 60_000; ms += frameMsAt(governor.step)) {
    const { step } = governor;
    governor.record(frameMsAt(step));
    if (governor.step !== step) steps.push(governor.step);
  }
  return steps;
}

test('quality steps down under long frames, and back up once they are short', () => {
  const governor = new QualityGovernor();
  expect(changes(governor, 0.2, () => 40).at(-1)).toBe(QUALITY_STEPS.length - 1);
  expect(changes(governor, 1, () => 16.7)).toEqual([2, 1, 0]);
});

test('a device on the edge between two steps tries the higher one ever more rarely', () => {
  const governor = new QualityGovernor();
  const onEdge = (step) => (step === 0 ? 30 : 16.7);
  changes(governor, 5, onEdge);
  expect(changes(governor, 15, onEdge).length).toBeLessThanOrEqual(4);
});

test('a display held to 30 frames a second gets the best step that keeps that rate, and 60 is the aim again afterwards', () => {
  const governor = new QualityGovernor();
  expect(changes(governor, 3, () => 33.3)).toEqual([1, 2, 3, 2, 1, 0]);
  expect(changes(governor, 0.1, (step) => (step === 0 ? 50 : 33.3))).toEqual([1]);
  expect(changes(governor, 0.1, (step) => (step < 2 ? 28 : 16.7))).toEqual([2]);
});

test('one long gap does not lower the quality, but many in a row do', () => {
  const governor = new QualityGovernor();
  governor.record(60_000);
  expect(changes(governor, 1, () => 16.7)).toEqual([]);
  expect(changes(governor, 1, () => 2000)).toEqual([1, 2, 3]);
});
