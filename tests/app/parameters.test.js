import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readParameters } from '../../src/app/boot/parameters';
import { searchIn } from '../../src/app/boot/query';
import { normalizeSeed } from '../../src/sim/core/seed';
import { queryText } from '../../src/storage/queryText';
import { forAll } from '../support/property';

test('a seed alone is a real run, and anything that changes the terms is practice', () => {
  expect(readParameters('?seed=%20ＡB')).toMatchObject({ run: { seed: 'ab' }, practice: false });
  for (const extra of ['sector=2', 'room=11', 'boss=chaser', 'bot=expert', 'invulnerable', 'give=ram']) {
    expect(readParameters(`?seed=a&${extra}`)).toMatchObject({ practice: true, problems: [] });
  }
});

test.each([
  'room=12',
  'sector=0',
  'boss=dragon',
  'bot=',
  'lang=xx',
  'debug=loud',
  'scene=calm',
  'frame=huge',
  'threat=11',
  'threat=1.5',
  'threat=-1',
  'threat=.',
  'inspect=!',
  'weapon=spoon',
  'system=flak',
  'objective=range',
  'give=flak,wings',
  'give=aegis,aegis',
  `seed=${'x'.repeat(65)}`,
])('%s is named, and no run starts', (parameter) => {
  const { run, problems } = readParameters(`?${parameter}&invulnerable`);
  expect([run, problems.map((words) => words())]).toEqual([null, [expect.stringContaining(`"${parameter.split('=')[0]}"`)]]);
});

test.each([
  ['gravehound', 'CHASER'],
  ['BASILISK-EM', 'TURRET'],
  ['Hive-Arch', 'CARRIER'],
  ['kiln-9', 'kiln'],
  ['KILN', 'kiln'],
])('boss=%s is %s', (name, boss) => {
  expect(readParameters(`?boss=${name}`)).toMatchObject({ run: { boss }, practice: true, problems: [] });
});

test('what a site adds to a shared link is ignored', () => {
  expect(readParameters('?seed=a&utm_source=x&fbclid=y')).toMatchObject({ run: { seed: 'a' }, problems: [] });
});

test('an unknown parameter is named, and the run starts all the same', () => {
  const { run, problems } = readParameters('?seed=abc&sed=1');
  expect([run.seed, problems.map((words) => words())]).toEqual(['abc', [expect.stringContaining('"sed"')]]);
});

test.each(['?seed=a&frame=heavy&threat=2', '?Seed=A&amp;frame=HEAVY&amp;threat=2&mibextid=1'])(
  '%s is a real run on its terms',
  (link) => {
    expect(readParameters(link)).toMatchObject({ run: { seed: 'a', frame: 'heavy', threat: 2 }, practice: false, problems: [] });
  },
);

test('gear is read as people type it, and an unknown id is named', () => {
  expect(readParameters('?give=Flak,+hotloads%EF%BC%8Cflak,&give=ram').run.give).toEqual(['flak', 'hotLoads', 'flak', 'ram']);
  expect(readParameters('?give=flak,wings').problems[0]()).toContain('"wings" is none of these');
});

test.each([
  '?seed=a&frame=heavy&threat=3.',
  '?seed=a&threat=3&frame=heavy).',
  '?seed=a&frame=heavy&threat=3%E3%80%82',
  '?seed=a&frame=heavy&threat=3**',
  '?seed=a&frame=%20heavy&threat=%20３%20',
  '?seed=a?frame=heavy?Threat=3',
  '?seed=a&frame=heavy&threat=3?utm_source=x',
  '?frame=heavy&threat=3&seed=a?fbclid=x',
  '?seed=a&frame=heavy&threat=3&threat=3',
])('%s is the same as the clean link', (link) => {
  expect(readParameters(link)).toEqual(readParameters('?seed=a&frame=heavy&threat=3'));
});

test('a switch at the end of a sentence is on', () => {
  expect(readParameters('?seed=a&invulnerable).')).toEqual(readParameters('?seed=a&invulnerable'));
});

test.each(['wow!', 'etc.', 'why?', 'why?x=1'])('the typed seed "%s" keeps its punctuation', (seed) => {
  expect(readParameters(`?seed=${seed}`)).toMatchObject({ run: { seed }, problems: [] });
});

test('a parameter with two values is named, and the first counts', () => {
  const { run, problems } = readParameters('?seed=a&threat=1&threat=2');
  expect([run.threat, problems.map((words) => words())]).toEqual([1, [expect.stringMatching(/"threat".*"1"/)]]);
});

test("a seed in the game's own link outlives a chat that drops emphasis and a sentence's last mark", () => {
  const seeds = fc.array(fc.constantFrom('a', '.', '*', '_', '-', ')', '!', '?threat=1', '&'), { minLength: 1, maxLength: 6 });
  forAll([seeds], (pieces) => {
    const seed = pieces.join('');
    const pasted = queryText(new URLSearchParams({ seed })).replace(/\*|[.,!?)_-]+$/g, '');
    expect(readParameters(`?${pasted}`)).toMatchObject({ run: { seed }, problems: [] });
  });
});

test.each([
  ['TENTH GATE · 9,000 https://example.org/game/?seed=a&threat=2#top and more', '?seed=a&threat=2'],
  ['https://example.org/?q=1 or example.org/?lang=en&Boss=kiln', '?lang=en&Boss=kiln'],
  ['example.org/?invulnerable&seed=a', '?invulnerable&seed=a'],
  [' https://example.org/?seed=go(1)! ', '?seed=go(1)!'],
  ['try https://example.org/?seed=龍門.', '?seed=龍門'],
  ['who?boss', undefined],
  ['why?x=1', undefined],
  ['seed=a', undefined],
])('the link in "%s" is %s', (text, search) => {
  expect(searchIn(text)).toBe(search);
});

test.each([
  '<@>',
  '"@"',
  "'@'",
  '`@`',
  '“@”',
  '(@)',
  '[go](@)',
  '[@](@)',
  '**@**',
  '_@_',
  'try @.',
  'try @, or not',
  '(seen @?)',
  '快來@，試試看',
  '「@」。',
  '（@）',
])("the game's own link, pasted as %s, keeps any seed", (message) => {
  const marks = fc.constantFrom(...'a龍🤖 .,;:!?\'"`*_~-()[]<>#&=%+、。「');
  forAll([fc.array(marks, { minLength: 1, maxLength: 6 })], (pieces) => {
    const seed = normalizeSeed(pieces.join('')) ?? 'a';
    const pasted = message.replaceAll('@', `https://example.org/?${queryText(new URLSearchParams({ seed }))}`);
    expect(readParameters(searchIn(pasted))).toMatchObject({ run: { seed }, problems: [] });
  });
});

test('a query of 16,384 characters is read, and a longer one is refused with its limit, typed or pasted', () => {
  const padded = (length) => '?seed=a&utm_source='.padEnd(length, 'x');
  expect(readParameters(padded(16_384))).toMatchObject({ run: { seed: 'a' }, problems: [] });
  for (const search of [padded(16_385), searchIn(`Try https://example.com/${padded(16_385)} today`)]) {
    const { run, problems } = readParameters(search);
    expect([run, problems.map((words) => words())]).toEqual([null, [expect.stringContaining('16,384')]]);
  }
});

test.each([
  (link) => `https://l.facebook.com/l.php?u=${encodeURIComponent(link)}&h=AT0x`,
  (link) => `https://www.google.com/url?q=${link.replace(/[%=&+]/g, encodeURIComponent)}&sa=D&source=docs`,
  (link) => `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(link)}&data=05%7C02&reserved=0`,
  (link) => `Beat this (https://steamcommunity.com/linkfilter/?u=${encodeURIComponent(link)}).`,
])("a link copied with a site's redirect round it is read as the link itself (%#)", (wrap) => {
  forAll([fc.string({ unit: 'grapheme', minLength: 1, maxLength: 20 })], (seed) => {
    const search = `?${queryText(new URLSearchParams({ frame: 'heavy', seed }))}`;
    expect(searchIn(wrap(`https://example.com/gate/${search}`))).toBe(search);
  });
});

test('a redirect to anything but a run is no link', () => {
  expect(searchIn(`https://l.facebook.com/l.php?u=${encodeURIComponent('https://example.com/?page=2')}`)).toBeUndefined();
});
