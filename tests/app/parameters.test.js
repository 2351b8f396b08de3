import { expect, test } from 'vitest';
import { readParameters } from '../../src/app/boot/parameters';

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
