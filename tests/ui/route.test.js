import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRun } from '../../src/sim/newRun';
import { layOut } from '../../src/ui/layout';
import { routePage } from '../../src/ui/screens/history';
import { flatten } from '../../src/ui/toolkit/widget';
import { forAll, whole } from '../support/property';
import { anyScreen, useEvenLetters } from '../support/screen';

test("the viewer's list of rooms opens at the one on the screen, and can still be turned to its first page", () => {
  useEvenLetters();
  const rooms = Array(33).fill(createRun({ seed: 'a' }));
  forAll([anyScreen, whole(0, 32), fc.constantFrom(1, 1.3)], (screen, current, textScale) => {
    const layout = layOut(screen);
    const pageAt = (pageIndex) => routePage({ layout, area: layout.safe, textScale, pageIndex }, rooms, current);
    const namesAt = (pageIndex) => flatten(pageAt(pageIndex).widgets).map(({ name }) => name);
    expect(pageAt(null).focus).toBe(`room-${current + 1}`);
    expect(namesAt(null)).toContain(`room-${current + 1}`);
    expect(namesAt(0)).toContain('room-1');
  });
});
