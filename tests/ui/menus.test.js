import { beforeEach, expect, test } from 'vitest';
import { CATALOG } from '../../src/sim/catalog';
import { createRun } from '../../src/sim/newRun';
import { EMPTY_PROFILE, entryOf } from '../../src/storage/profile';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { marketPage } from '../../src/ui/rewards/market';
import { buildPage } from '../../src/ui/screens/build';
import { hangarScreen } from '../../src/ui/screens/hangar';
import { historyPage } from '../../src/ui/screens/history';
import { rangeScreen } from '../../src/ui/screens/range';
import { dailyText } from '../../src/ui/screens/title';
import { flatten } from '../../src/ui/toolkit/widget';
import { plainLayout, useEvenLetters } from '../support/screen';

const layout = plainLayout(1280, 720);
const desktop = (pageIndex = 0) => ({ layout, area: layout.safe, textScale: 1, pageIndex });

beforeEach(useEvenLetters);

test("the daily's button shows today's best score, on the next day the streak, and after a missed day neither", () => {
  const result = { score: 6400, grade: 'C', assisted: false };
  const profile = { ...EMPTY_PROFILE, scores: { 'daily:2027-02-27': { ...result, score: 9 }, 'daily:2027-02-28': result } };
  expect(['2027-02-28', '2027-03-01', '2027-03-02'].map((today) => dailyText(profile, today))).toEqual([
    'DAILY CONTRACT · 6,400',
    'DAILY CONTRACT · STREAK\u00a02',
    'DAILY CONTRACT',
  ]);
});

test.each([
  [{ seed: 'abc', frame: 'heavy', threat: 3 }, 'TANK · THREAT 3 · Seed abc'],
  [{ seed: 'daily-2027-03-01' }, 'DAILY CONTRACT · daily-2027-03-01'],
  [{ seed: 'daily-2027-03-01', weapon: 'flak' }, 'BIPED · Seed daily-2027-03-01'],
])('the history lists a run on the terms %j as %s', (terms, text) => {
  const history = [entryOf({ startedAt: 0, outcome: 'died', final: createRun(terms) }, false)];
  const { widgets } = historyPage(desktop(), () => ({ ...EMPTY_PROFILE, history }), null, {});
  expect(
    flatten(widgets)
      .find(({ name }) => name === 'run-1-seed')
      .text.replace(/\s/g, ' '),
  ).toBe(text);
});

test('the hangar steps through every weapon that is open before the first that is locked', () => {
  const screen = hangarScreen(DEFAULT_SETTINGS, { ...EMPTY_PROFILE, licences: ['railgun', 'flamer'] }, { keep() {} });
  const control = (wanted) => flatten(screen(desktop()).widgets).find(({ name }) => name === wanted);
  const steps = Array.from({ length: 3 }, () => {
    control('weapon-more').onPress();
    return control('weapon-problem') ? 'locked' : control('weapon-value').text;
  });
  expect(steps).toEqual(['FLAMER', 'RAILGUN', 'locked']);
});

test('the hangar gives what a dash costs each frame, and what its landing or ram deals', () => {
  const screen = hangarScreen(DEFAULT_SETTINGS, { ...EMPTY_PROFILE, licences: ['light', 'heavy', 'tetrapod'] }, { keep() {} });
  const control = (wanted) => flatten(screen(desktop()).widgets).find(({ name }) => name === wanted);
  const endings = Object.keys(CATALOG.frames).map(() => {
    const { text } = control('frame-figures');
    control('frame-more').onPress();
    return text.split('m/s · ')[1];
  });
  expect(endings).toEqual([
    'dash 25 fuel',
    'dash 30 fuel · landing 24 dmg within 2.4 m',
    'dash 25 fuel · ram 30 dmg',
    'dash 25 fuel',
  ]);
});

test('the firing range says why it adds no fifth weapon', () => {
  const weapons = Object.keys(CATALOG.weapons).slice(0, 5);
  const textsWith = (gear) => {
    const { widgets } = rangeScreen(weapons, { gear }, {})(desktop());
    return weapons.map((id) => flatten(widgets).find(({ name }) => name === `gear-${id}-text`).text === 'All 4 slots are taken.');
  };
  expect(textsWith([...weapons.slice(0, 3), weapons[0]])).toEqual([false, false, false, false, false]);
  expect(textsWith(weapons.slice(0, 4))).toEqual([false, false, false, false, true]);
});

test("the build page lists the synergies that lack one piece, the room's handicap and every threat rule in force", () => {
  const textsOf = (run, names) => {
    const page = (pageIndex) => buildPage(desktop(pageIndex), run);
    const widgets = Array.from({ length: page(0).pager?.count ?? 1 }, (_, i) => flatten(page(i).widgets)).flat();
    return widgets.filter(({ name }) => names.test(name)).map(({ text }) => text);
  };
  const needs = (...give) => textsOf(createRun({ seed: 'a', give }), /^near-steamBurst-needs$/);
  expect([needs(), needs('incendiary'), needs('incendiary', 'cryo')]).toEqual([[], ['Needs CRYO ROUNDS'], []]);
  expect(textsOf(createRun({ seed: 'a' }), /^rule/)).toEqual([]);
  expect(textsOf({ ...createRun({ seed: 'a', threat: 2 }), kind: 'wager', terms: 'dry' }, /^rule-\d+$/)).toEqual([
    'WAGER: no fuel returns',
    'Hostile shots fly 20% faster.',
    'One more elite in every room, for no extra parts.',
  ]);
});

test("a black market's shelf says which synergy its upgrade would complete", () => {
  const view = { run: createRun({ seed: 'a', give: ['incendiary'] }), stock: ['cryo', 'hotLoads'] };
  const { widgets } = marketPage(desktop(), view);
  expect(flatten(widgets).filter(({ text }) => text?.startsWith('Completes'))).toMatchObject([
    { name: 'stock-1-steamBurst', text: 'Completes STEAM BURST' },
  ]);
});
