import { expect, test } from 'vitest';
import { CONTENT } from '../../../src/sim/content/content';
import { TILES } from '../../../src/sim/content/rooms';
import { mirrored } from '../../../src/sim/core/layout';
import { parseLayout } from '../../../src/sim/systems/rooms/parseLayout';

const OPEN = '.'.repeat(19);
const ROWS = [OPEN, `s${'.'.repeat(17)}s`, ...Array(7).fill(OPEN), `s${'.'.repeat(17)}s`, OPEN];
const file = (rows) => ['; a comment', ...rows].join('\n');
const parse = (text, use = 'combat') => parseLayout('rooms/my.txt', text, use, TILES);

test('there are at least 30 different combat layouts, and 2 arenas for each boss', () => {
  const shapeOf = (layout) => [0, 1, 2, 3].map((flip) => mirrored(layout, flip & 1, flip & 2).cells).sort()[0];
  expect(new Set(CONTENT.layouts.combat.map(shapeOf)).size).toBe(CONTENT.layouts.combat.length);
  expect(CONTENT.layouts.combat.length).toBeGreaterThanOrEqual(30);
  for (const boss of ['turret', 'chaser', 'carrier']) expect(CONTENT.layouts[boss].length).toBeGreaterThanOrEqual(2);
});

test('a BOM, CRLF, indentation and blank lines change nothing', () => {
  expect(parse(`\ufeff${file(ROWS).replaceAll('\n', ' \r\n\r\n  ')}`)).toEqual(parse(file(ROWS)));
});

test.each([
  ['an unknown symbol', ROWS.with(3, `..?${'.'.repeat(16)}`), 'rooms/my.txt:5: column 3: unknown symbol "?"'],
  ['a short row', ROWS.with(2, '....'), 'rooms/my.txt:4: the first row has 19 cells, and this one 4'],
  ['too few rows', ROWS.slice(3), 'rooms/my.txt:9: a room has 9 to 13 rows, found 8'],
  [
    'a door in the middle of the floor',
    ROWS.with(5, `...D${OPEN.slice(4)}`),
    'rooms/my.txt:7: column 4: a door "D" must lie against',
  ],
  ['one door alone', ROWS.with(0, `...D${OPEN.slice(4)}`), 'the north side needs 3 doors "D", found 1'],
  ['a prop at a door', ROWS.with(0, `....c${'.'.repeat(14)}`), 'rooms/my.txt:2: column 5: this cell is in front of a door'],
  ['a walled-off floor', ROWS.with(5, '#'.repeat(19)), 'rooms/my.txt:2: column 1: this floor cell cannot be reached'],
  [
    'a gap that is only diagonal',
    ROWS.with(4, `#${OPEN.slice(1)}`)
      .with(5, `.#${OPEN.slice(2)}`)
      .with(6, `#${OPEN.slice(1)}`),
    ':7: column 1: this floor cell',
  ],
  ['too few spawn points', ROWS.with(1, OPEN), 'a room needs 4 spawn points "s", found 2'],
  ['UTF-16', ROWS.map((row) => [...row].join('\0')), 'rooms/my.txt:1: the file is not UTF-8'],
])('%s fails with the file, the line and the cause', (_, rows, message) => {
  expect(() => parse(file(rows))).toThrow(message);
});

test('an arena needs 2 or 3 anchors, clear of walls', () => {
  const arena = (row) => () => parse(file(Array(11).fill(OPEN).with(5, row)), 'arena');
  expect(arena('....A.........A....')).not.toThrow();
  expect(arena('....A..............')).toThrow('needs 2 or 3 anchors');
  expect(arena('....A....#....A....')).toThrow('rooms/my.txt:7: column 5: a boss would touch a wall');
});
