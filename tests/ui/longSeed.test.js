import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { followLink } from '../../src/app/flow/link';
import { createRun } from '../../src/sim/newRun';
import { EMPTY_PROFILE, entryOf } from '../../src/storage/profile';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { debugPanel } from '../../src/ui/hud/debugPanel';
import { bottomOf, layOut } from '../../src/ui/layout';
import { buildPage } from '../../src/ui/screens/build';
import { questionPage } from '../../src/ui/screens/dialog';
import { hangarScreen } from '../../src/ui/screens/hangar';
import { historyPage } from '../../src/ui/screens/history';
import { recapPage } from '../../src/ui/screens/recap';
import { flatten } from '../../src/ui/toolkit/widget';
import { disposeGamesAfterEach, start } from '../support/game';
import { forAll } from '../support/property';
import { anyScreen, besideBars, plainLayout, useEvenLetters } from '../support/screen';

const SCREENS = {
  build: (seed) => (context) => buildPage(context, createRun({ seed })),
  recap(seed) {
    const recording = { outcome: 'died', final: createRun({ seed }), rooms: [] };
    return (context) =>
      recapPage(context, recording, { copyLink() {} }, { kind: 'live', bests: [], unlocked: [], feats: EMPTY_PROFILE }, {});
  },
  history(seed) {
    const history = [entryOf({ startedAt: 0, outcome: 'died', final: createRun({ seed }) }, false)];
    return (context) => historyPage(context, () => ({ ...EMPTY_PROFILE, history }), null, {});
  },
  hangar: (seed) => (context) => {
    const screen = hangarScreen(DEFAULT_SETTINGS, EMPTY_PROFILE, { linkIn: () => ({ seed }) });
    screen(context).field.onInput('a link');
    return screen(context);
  },
  'cut link'(seed) {
    let question;
    followLink({ dialogs: { ask: (asked) => (question = asked) } }, { run: { seed }, problems: [], challenge: 'cut' });
    return (context) => questionPage(context, question());
  },
};

/** The panel of each page. */
function panelsOf(screen, layout, textScale) {
  const page = (pageIndex) => screen({ ...besideBars(layout), textScale, pageIndex });
  return Array.from({ length: page(0).pager?.count ?? 1 }, (_, i) => page(i).widgets.at(-1));
}

beforeEach(useEvenLetters);
disposeGamesAfterEach();

test.each(Object.keys(SCREENS))('the longest stored seed leaves the buttons of the %s page clear and on the screen', (name) => {
  const screen = SCREENS[name]('w'.repeat(2048));
  forAll(
    [anyScreen, fc.constantFrom(1, 1.3)],
    (viewport, textScale) => {
      for (const { children } of panelsOf(screen, layOut(viewport), textScale)) {
        const [buttons, ...blocks] = children.toReversed();
        expect(bottomOf(buttons)).toBeLessThanOrEqual(viewport.height);
        expect(blocks.filter((block) => bottomOf(block) > buttons.y).map((block) => block.name)).toEqual([]);
      }
    },
    40,
  );
});

test.each(Object.keys(SCREENS))('the %s page shows a typed seed whole, and marks the cut in a longer one', (name) => {
  const shown = (seed) =>
    flatten(panelsOf(SCREENS[name](seed), plainLayout(1280, 720), 1)).flatMap(({ text }) => text?.match(/🤖.*🤖…?/u) ?? []);
  expect(shown('🤖'.repeat(64))).toEqual(['🤖'.repeat(64)]);
  expect(shown('🤖'.repeat(1024))).toEqual([expect.stringMatching(/^🤖{64,}…$/u)]);
});

test('a long seed takes no more room in the debug panel than a short one', () => {
  const worlds = ['w', 'w'.repeat(64)].map((seed) => start({ seed }).world);
  forAll([anyScreen], (viewport) => {
    const [short, long] = worlds.map((world) =>
      flatten(debugPanel(layOut(viewport), world, { tickMs: 1, frameMs: 16, drawCalls: 40 })).find(
        ({ name }) => name === 'debug-1',
      ),
    );
    expect([short.lines, long.lines]).toEqual([['seed: w'], [expect.stringMatching(/^seed: w{10,}…$/)]]);
  });
});
