import { expect, test } from 'vitest';
import { readParameters } from '../../src/app/boot/parameters';

test('a seed alone is a real run, and anything that changes the terms is practice', () => {
  expect(readParameters('?seed=%20ＡB')).toMatchObject({ run: { seed: 'ab' }, practice: false });
  for (const extra of ['sector=2', 'room=11', 'boss=chaser', 'bot=expert', 'invulnerable']) {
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
  'sed=a',
  `seed=${'x'.repeat(65)}`,
])('%s is named, and no run starts', (parameter) => {
  const { run, problems } = readParameters(`?${parameter}&invulnerable`);
  expect([run, problems.map((words) => words())]).toEqual([null, [expect.stringContaining(`"${parameter.split('=')[0]}"`)]]);
});

test('what a site adds to a shared link is ignored', () => {
  expect(readParameters('?seed=a&utm_source=x&fbclid=y')).toMatchObject({ run: { seed: 'a' }, problems: [] });
});
