import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATALOG, LICENCES } from '../../src/sim/catalog';
import { RULES_VERSION } from '../../src/sim/core/run';
import { stopAt } from '../../src/sim/core/sector';
import { createRun } from '../../src/sim/newRun';
import { EMPTY_PROFILE } from '../../src/storage/profile';
import { importRecording } from '../../src/storage/recording/recording';
import { bottomOf, layOut } from '../../src/ui/layout';
import { panel } from '../../src/ui/panel';
import { buildPage } from '../../src/ui/screens/build';
import { recapPage } from '../../src/ui/screens/recap';
import { reportPage, victoryPage } from '../../src/ui/screens/report';
import { runColumnWidth, summaryBlocks } from '../../src/ui/screens/runBlocks';
import { scoreBlock } from '../../src/ui/screens/scoreBlocks';
import { sharePage } from '../../src/ui/screens/share';
import { figureRow } from '../../src/ui/toolkit/blocks';
import { flatten } from '../../src/ui/toolkit/widget';
import { forAll, whole } from '../support/property';
import { readFixture } from '../support/recordings';
import { anyScreen, besideBars, plainLayout, useEvenLetters } from '../support/screen';

const HEADINGS = { taken: 'DAMAGE TAKEN', dealt: 'DAMAGE DEALT', build: 'BUILD' };
const evenDamage = (sources, count) =>
  Object.fromEntries(
    Object.keys(sources)
      .slice(0, count)
      .map((id) => [id, 10]),
  );

/** Every widget of each page's panel. */
function pagesOf(run, layout, textScale) {
  const spec = { name: 'recap', title: '', blocks: summaryBlocks(run, layout), minColumnWidth: runColumnWidth(textScale) };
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

const RUN_PAGES = {
  recap: (context, run) => reportPage(context, { outcome: 'won', final: run }, {}, { name: 'recap' }),
  victory: (context, run) => victoryPage(context, run, {}),
  build: (context, run) => buildPage(context, run, () => {}),
};

test.each(Object.keys(RUN_PAGES))('on a phone 667 or more wide, the %s page lists a large build in two columns', (name) => {
  useEvenLetters();
  const run = createRun({ seed: 'a' });
  run.mech.upgrades = Object.keys(CATALOG.upgrades).map((id) => ({ id, stacks: 1 }));
  forAll(
    [whole(667, 900), whole(320, 430)],
    (width, height) => {
      const blocks = RUN_PAGES[name]({ ...besideBars(plainLayout(width, height)), textScale: 1, pageIndex: 4 }, run).widgets.at(
        -1,
      ).children;
      const entries = blocks.filter((block) => block.name.replace('build-', '') in { ...CATALOG.upgrades, ...CATALOG.synergies });
      expect(new Set(entries.map(({ x }) => x)).size).toBe(2);
    },
    20,
  );
});

/** A death in the third endless sector, after a run that earned all but one licence. */
function longestRun() {
  const final = createRun({ seed: 'a', sector: 6, room: 11, frame: 'light', threat: 10 });
  const scoredAt = (count) => ({ ...final.scored, count, merit: 950 * count, score: 1500 * count });
  final.scored.rooms = Array.from({ length: 33 }, (_, i) => [i + 1, 600, 950]);
  const rooms = Array.from({ length: 66 }, (_, i) => ({
    rules: 2,
    checkpoint: { ...final, ...stopAt(i + 1), scored: scoredAt(i) },
  }));
  Object.assign(final, { scored: scoredAt(65), contractWon: true, tick: 250_000, deeds: { bestStreak: 5 } });
  return { outcome: 'died', final, rooms };
}

test('the longest result keeps COPY RESULT on its first page, and no block of its recap reaches the buttons below', () => {
  useEvenLetters();
  const recording = longestRun();
  const licences = Object.keys(LICENCES).filter((id) => id !== 'arctic');
  const standing = { kind: 'live', bests: [], unlocked: licences.slice(0, 17), feats: { ...EMPTY_PROFILE, licences } };
  forAll(
    [anyScreen, fc.constantFrom(1, 1.3)],
    (viewport, textScale) => {
      const context = { ...besideBars(layOut(viewport)), textScale, pageIndex: 0 };
      expect(flatten(sharePage(context, recording, {}).widgets).map(({ name }) => name)).toContain('copy-result');
      const page = (pageIndex) => recapPage({ ...context, pageIndex }, recording, {}, standing, {});
      for (let i = 0; i < (page(0).pager?.count ?? 1); i++) {
        const [buttons, ...blocks] = page(i).widgets.at(-1).children.toReversed();
        expect(blocks.filter((block) => bottomOf(block) > buttons.y).map(({ name }) => name)).toEqual([]);
      }
    },
    100,
  );
});

test('large text is not given up for a second column', () => {
  useEvenLetters();
  const run = createRun({ seed: 'a' });
  run.mech.weapons = [{ id: 'pulseLaser', level: 5 }];
  const { widgets } = RUN_PAGES.build({ ...besideBars(plainLayout(667, 320)), textScale: 1.3, pageIndex: 0 }, run);
  expect(flatten(widgets).find(({ name }) => name === 'build-frame').size).toBeCloseTo(13 * 1.3);
});

test("a score's words stay on its row in the narrowest column", () => {
  useEvenLetters();
  forAll([anyScreen, whole(0, 999_999), fc.boolean()], (viewport, score, assisted) => {
    const row = scoreBlock({ score, grade: 'B', assisted }, layOut(viewport))(0, 0, runColumnWidth(1), 1);
    expect(row.children.filter(({ height }) => height > row.height)).toEqual([]);
  });
});

test.each([
  [950, 0, 'The rooms average S, but the run is C at best until its next boss falls.'],
  [800, 1, 'The rooms average A, but the run is B at best until its next boss falls.'],
  [800, 2, undefined],
  [950, 3, undefined],
  [450, 0, undefined],
])('a recap says when bosses hold the grade back: merit %i, %i bosses', (merit, bosses, text) => {
  useEvenLetters();
  const run = createRun({ seed: 'a' });
  Object.assign(run.scored, { count: 1, merit, rooms: [[1, 600, merit]] });
  run.tally.bosses = bosses;
  const widgets = flatten(summaryBlocks(run, plainLayout(1280, 720)).map((block) => block(0, 0, 400, 1)));
  expect(widgets.find(({ name }) => name === 'summary-held-back')?.text).toBe(text);
});

test('a figure takes the room that its name leaves, and wraps only when both do not fit', () => {
  useEvenLetters();
  const linesAt = (width) =>
    figureRow('row', 'Reached', 'SECTOR 3 · BOSS ROOM')(0, 0, width, 1).children.map(({ lines }) => lines);
  expect(linesAt(runColumnWidth(1))).toEqual([['Reached'], ['SECTOR 3 · BOSS ROOM']]);
  expect(linesAt(200)).toEqual([['Reached'], ['SECTOR 3 ·', 'BOSS ROOM']]);
});

test("a release-1 run's report names its gear, but not today's core system, synergies or figures", () => {
  useEvenLetters();
  const { final, rooms } = importRecording(readFixture('release-1/contract.json'));
  const namesWith = (rooms) =>
    flatten(summaryBlocks(final, plainLayout(1280, 720), rooms).map((block) => block(0, 0, 400, 1)))
      .map(({ name }) => name)
      .filter((name) => /^build-.*-(title|stats|text)$/.test(name));
  expect(namesWith(rooms)).toEqual([...final.mech.weapons, ...final.mech.upgrades].map(({ id }) => `build-${id}-title`));
  expect(namesWith([...rooms, { rules: RULES_VERSION, checkpoint: final }])).toEqual(
    expect.arrayContaining(['build-pulse-title', 'build-pinball-title', 'build-flak-stats']),
  );
});

test('a sliver of the damage is not called 0%', () => {
  useEvenLetters();
  const run = createRun({ seed: 'a' });
  run.tally.dealt = { autocannon: 997, barrel: 3 };
  const widgets = flatten(summaryBlocks(run, plainLayout(1280, 720)).map((block) => block(0, 0, 400, 1)));
  expect(widgets.find(({ name }) => name === 'dealt-2-value').text).toBe('3 · <1%');
});

test.each([
  [false, 'did not start as a contract does'],
  [true, 'earlier rules'],
])('a run with no challenge link (of earlier rules: %s) says why', (isOfEarlierRules, cause) => {
  useEvenLetters();
  const layout = plainLayout(1280, 720);
  const recording = { outcome: 'died', final: createRun({ seed: 'a' }), rooms: [] };
  const { widgets } = sharePage({ layout, area: layout.safe, textScale: 1, pageIndex: 0 }, recording, { isOfEarlierRules });
  expect(flatten(widgets).find(({ name }) => name === 'share-note').text).toContain(cause);
});
