import { expect, onTestFinished, test } from 'vitest';
import { CATALOG } from '../../src/sim/catalog';
import { CONTENT } from '../../src/sim/content/content';
import { nameOf, setLanguage } from '../../src/ui/i18n';
import { codexScreen } from '../../src/ui/screens/codex';
import { flatten, textOf } from '../../src/ui/toolkit/widget';
import { disposeGamesAfterEach, range } from '../support/game';
import { dash, hit } from '../support/promises';
import { plainLayout, useEvenLetters } from '../support/screen';

disposeGamesAfterEach();

/** The widgets of each page of a chapter. */
function pagesOf(chapter, seen, layout = plainLayout(390, 844)) {
  useEvenLetters();
  const screen = codexScreen(seen, () => {});
  const page = (pageIndex) => screen({ layout, area: layout.safe, textScale: 1, pageIndex, turnTo() {} });
  flatten(page(0).widgets)
    .find(({ name }) => name === `tab-${chapter}`)
    .onPress();
  return Array.from({ length: page(0).pager?.count ?? 1 }, (_, i) => page(i).widgets).flat();
}

const silhouettesIn = (pages) => flatten(pages).filter(({ kind, name }) => kind === 'icon' && name.startsWith('codex-unmet'));

test.each([
  ['weapons', 'flak', 'railgun'],
  ['upgrades', 'echo', 'twinLink'],
  ['enemies', 'rusher', 'gunner'],
])('among the %s, each that has not been met has a silhouette and no name', (chapter, met, unmet) => {
  const pages = pagesOf(chapter, [met]);
  expect(textOf(pages)).toContain(`Met 1 of ${silhouettesIn(pages).length + 1}.`);
  expect([met, unmet].map((id) => textOf(pages).includes(nameOf(id)))).toEqual([true, false]);
});

test.each([
  [1280, 720],
  [844, 390],
])('at %i x %i the two columns of a chapter with nothing met line up', (width, height) => {
  const shelf = silhouettesIn(pagesOf('weapons', [], plainLayout(width, height)));
  const rowsOf = (onLeft) => [
    ...new Set(shelf.filter(({ x }) => x < width / 2 === onLeft).map((icon) => icon.y + icon.height / 2)),
  ];
  expect(rowsOf(true)).toHaveLength(2);
  expect(rowsOf(false)).toEqual(rowsOf(true));
});

test.each([
  ['incendiary', 'COMMON · FIRE · stacks up to 3'],
  ['novaDash', 'RARE · DASH · does not stack'],
])('the codex says how often %s can be taken', (id, text) => {
  expect(textOf(pagesOf('upgrades', [id]))).toContain(text);
});

test.each(Object.keys(CATALOG.enemies).filter((id) => id !== 'dummy'))(
  'the codex calls %s a minion just if CANNIBAL repairs nothing for it',
  (id) => {
    const game = range({ upgrades: ['cannibal'], mech: { hull: 50 } });
    hit(game, game.spawn(id, 0, 6), 1e6);
    expect(textOf(pagesOf('enemies', [id])).includes('minion')).toBe(game.run(2).view.player.build.hull === 50);
  },
);

test('the codex says that an enemy flies just if a fire on the floor leaves it alone', () => {
  for (const id of Object.keys(CATALOG.enemies).filter((id) => id !== 'dummy')) {
    const game = dash(range({ upgrades: ['afterburner'] }));
    const enemy = game.dummy(1, 0, id);
    game.run(2);
    expect([id, textOf(pagesOf('enemies', [id])).includes('Flies over')]).toEqual([id, enemy.statuses.length === 0]);
  }
});

test('an enemy that cannot move is given no speed', () => {
  expect(textOf(pagesOf('enemies', ['gunNest']))).toMatch(/HP \d+ · stationary/);
  expect(textOf(pagesOf('enemies', ['rusher']))).toContain(`${CATALOG.enemies.rusher.speed} m/s`);
});

test('a chapter that is complete, or that lists all it has, ends without a shelf', () => {
  for (const pages of [pagesOf('upgrades', Object.keys(CATALOG.upgrades)), pagesOf('synergies', [])])
    expect(textOf(pages)).not.toContain('NOT YET MET');
});

test.each([
  ['weapons', CONTENT.weapons],
  ['enemies', CONTENT.bosses],
])('no space follows a Chinese full stop among the %s of the codex', (chapter, entries) => {
  setLanguage('zh-TW');
  onTestFinished(() => setLanguage('en'));
  for (const id of Object.keys(entries)) {
    const widgets = flatten(pagesOf(chapter, [id], plainLayout(1920, 1080)));
    const text = widgets.flatMap(({ name, text }) => (name.startsWith(`codex-${id}-`) && text) || []);
    expect(text.join('')).toMatch(/。./);
    expect(text.join('')).not.toContain('。 ');
  }
});
