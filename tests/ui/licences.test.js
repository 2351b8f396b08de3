import { expect, test } from 'vitest';
import { LICENCES } from '../../src/sim/catalog';
import { createRun } from '../../src/sim/newRun';
import { EMPTY_PROFILE } from '../../src/storage/profile';
import { licenceBlocks, licencesPage } from '../../src/ui/screens/licences';
import { flatten, textOf } from '../../src/ui/toolkit/widget';
import { plainLayout, useEvenLetters } from '../support/screen';

const runWith = (deeds) => ({ ...createRun({ seed: 'a' }), deeds });
const holding = (...licences) => ({ ...EMPTY_PROFILE, licences });
const recapText = (...args) => textOf(licenceBlocks(...args).map((block) => block(0, 0, 400, 1))).replace(/\s+/g, ' ');

function rowsOf(profile, run) {
  const layout = plainLayout(1280, 720);
  const page = (pageIndex) => licencesPage({ layout, area: layout.safe, textScale: 1, pageIndex }, profile, run);
  return Array.from({ length: page(0).pager.count }, (_, i) => flatten(page(i).widgets))
    .flat()
    .filter(({ name }) => name.replace('licence-', '') in LICENCES)
    .map((row) => textOf([row]).replace(/\s+/g, ' '));
}

test('in a run, the nearest licences come first with their counts, and those that are held come last', () => {
  useEvenLetters();
  const rows = rowsOf(holding('flak'), runWith({ barrelKills: 6, staggers: 15, bestMultiKill: 5, closeCalls: 99 }));
  expect([rows.length, ...rows.slice(0, 3), rows.at(-1)]).toEqual([
    30,
    'MIRROR BLADE · Weapon Make 25 close calls: dash just as a shot arrives. 25/25',
    'ROCKET POD · Weapon Kill 8 enemies with barrels. 6/8',
    'MISSILE SALVO · Core system Stagger 150 machines. 15/150',
    'FLAK · Weapon Kill 6 enemies at once.',
  ]);
});

test('every licence says what kind of thing it opens', () => {
  useEvenLetters();
  const rows = rowsOf(EMPTY_PROFILE, null);
  const counts = ['Frame', 'Weapon', 'Core system', 'Paint'].map(
    (kind) => rows.filter((row) => row.includes(`· ${kind}`)).length,
  );
  expect(counts).toEqual([3, 17, 5, 5]);
});

test('a recap names what was unlocked and the nearest licence that was not, and nothing after a run that did nothing', () => {
  useEvenLetters();
  const run = runWith({ barrelKills: 8, pitKills: 2, caches: 1 });
  expect(recapText(['rocketPod', 2], holding('rocketPod'), run)).toBe(
    'LICENCES Earned: ROCKET POD, Threat level 2 Nearest: HARPOON. Knock 3 enemies over an edge. 2/3',
  );
  expect(recapText([], holding(...Object.keys(LICENCES)), run)).toBe('');
  expect(recapText([], EMPTY_PROFILE, runWith({}))).toBe('');
});

test('of many unlocks, a recap names the latest and counts the rest', () => {
  useEvenLetters();
  const ids = Object.keys(LICENCES);
  expect(recapText([...ids, 1], holding(...ids), runWith({}))).toBe(
    'LICENCES Earned: VIPER, ORCHID, GILDED, Threat level 1 and 27 more',
  );
});
