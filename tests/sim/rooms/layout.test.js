import { expect, test } from 'vitest';
import { CONTENT } from '../../../src/sim/content/content';
import { TILES } from '../../../src/sim/content/rooms';
import { mirrored } from '../../../src/sim/core/layout';
import { parseLayout } from '../../../src/sim/systems/rooms/parseLayout';

const OPEN = '.'.repeat(19);
const ROWS = [OPEN, `s${'.'.repeat(17)}s`, ...Array(7).fill(OPEN), `s${'.'.repeat(17)}s`, OPEN];
const file = (rows) => ['; a comment', ...rows].join('\n');
const parse = (text, use = 'combat') => parseLayout('rooms/my.txt', text, use, TILES);

test('there are 72 different combat layouts, and 2 arenas for each boss', () => {
  const shapeOf = (layout) => [0, 1, 2, 3].map((flip) => mirrored(layout, flip & 1, flip & 2).cells).sort()[0];
  const all = CONTENT.places.flatMap(({ layouts }) => layouts);
  expect([new Set(all.map(shapeOf)).size, new Set(all.map(({ id }) => id)).size]).toEqual([72, 72]);
  for (const boss of Object.keys(CONTENT.bosses)) expect(CONTENT.arenas[boss.toLowerCase()].length).toBeGreaterThanOrEqual(2);
});

test.each(CONTENT.places)(
  '$id has 24 rooms in 5 sizes or more, a third of them not rectangles, with its own hazards',
  ({ id, layouts }) => {
    const sizes = new Set(layouts.map(({ columns, rows }) => `${columns}×${rows}`));
    const hazardsOf = (rooms) => new Set(rooms.flatMap(({ cells }) => [...cells].flatMap((symbol) => TILES[symbol].patch ?? [])));
    const elsewhere = hazardsOf(CONTENT.places.flatMap((place) => (place.id === id ? [] : place.layouts)));
    expect([layouts.length, sizes.size >= 5, sizes.has('13×9'), sizes.has('21×13')]).toEqual([24, true, true, true]);
    expect(layouts.filter(({ cells }) => cells.includes('_')).length).toBeGreaterThanOrEqual(8);
    expect(layouts.filter(({ cells }) => !cells.includes('%'))).toEqual([]);
    expect(
      [...hazardsOf(layouts)].filter((kind) => !elsewhere.has(kind) && CONTENT.patches[kind].toFriendly > 0).length,
    ).toBeGreaterThanOrEqual(2);
  },
);

test("release 1's layout ids are all still there", () => {
  const ids = CONTENT.places.flatMap(({ layouts }) => layouts.map(({ id }) => id));
  const old = `bunkers causeway checker colonnade crossroads depot diamond drydock elbows foundry furnace gantry hangar hourglass islands
    loading-bay pinwheel pit plaza powder-line reactor refinery ruins scrapyard sidings stairs switchyard trenches vault zigzag`;
  expect(ids).toEqual(expect.arrayContaining(old.split(/\s+/)));
});

test('a belt turns with its room', () => {
  expect(mirrored({ id: '', columns: 3, rows: 2, cells: '>>v..^' }, true, true).cells).toBe('v..^<<');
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
  ['a way that only crosses melt', ROWS.with(5, 'm'.repeat(19)), 'this floor cell cannot be reached'],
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
