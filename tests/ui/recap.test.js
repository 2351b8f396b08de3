import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATALOG } from '../../src/sim/catalog';
import { createRun } from '../../src/sim/newRun';
import { layOut } from '../../src/ui/layout';
import { panel } from '../../src/ui/panel';
import { summaryBlocks } from '../../src/ui/screens/runBlocks';
import { flatten } from '../../src/ui/toolkit/widget';
import { forAll, whole } from '../support/property';
import { anyScreen, useEvenLetters } from '../support/screen';

const HEADINGS = { taken: 'DAMAGE TAKEN', dealt: 'DAMAGE DEALT', build: 'BUILD' };
const evenDamage = (sources, count) =>
  Object.fromEntries(
    Object.keys(sources)
      .slice(0, count)
      .map((id) => [id, 10]),
  );

/** Every widget of each page's panel. */
function pagesOf(run, layout, textScale) {
  const spec = { name: 'recap', title: '', blocks: summaryBlocks(run, layout) };
  const page = (pageIndex) => flatten(panel({ layout, area: layout.safe, textScale, pageIndex }, spec).widgets.slice(-1));
  const pageNumber = page(0).find(({ name }) => name === 'page-number')?.text ?? '1/1';
  return Array.from({ length: Number(pageNumber.split('/')[1]) }, (_, i) => page(i));
}

test('each row of damage in a recap, and the first line of the build, stands under one heading of its own, inside the panel', () => {
  useEvenLetters();
  forAll(
    [anyScreen, whole(1, 16), whole(1, 12), fc.constantFrom(1, 1.3)],
    (viewport, taken, dealt, textScale) => {
      const run = createRun({ seed: 'a' });
      Object.assign(run.tally, { taken: evenDamage(CATALOG.enemies, taken), dealt: evenDamage(CATALOG.weapons, dealt) });
      let rowCount = 0;
      for (const [frame, ...widgets] of pagesOf(run, layOut(viewport), textScale)) {
        for (const row of widgets.filter(({ name }) => /^((taken|dealt)-\d+|build-frame)$/.test(name))) {
          const heading = HEADINGS[row.name.split('-')[0]];
          expect(widgets.filter(({ text, x, y }) => text === heading && x === row.x && y < row.y)).toHaveLength(1);
          expect(row.y + row.height).toBeLessThan(frame.y + frame.height);
          rowCount++;
        }
      }
      expect(rowCount).toBe(taken + dealt + 1);
    },
    200,
  );
});
