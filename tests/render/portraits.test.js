import { expect, test } from 'vitest';
import { GUNMETAL, marked, painted, STRIPES, VENT } from '../../src/render/models/paint';
import { PORTRAIT_PIXELS, paintPortrait } from '../../src/render/models/portrait';
import { box } from '../../src/render/models/solids';

/** How many dark lines cross the middle of a plate that faces the viewer. */
function linesAcross(paint) {
  const pixels = paintPortrait(box(paint, [0.9, 1, 0.1], [0, 0, 0]), 0, 0);
  const row = (PORTRAIT_PIXELS / 2) * PORTRAIT_PIXELS;
  const reds = Array.from({ length: PORTRAIT_PIXELS }, (_, x) => pixels[(row + x) * 4]).slice(19, -19);
  const isDark = reds.map((red) => red < Math.max(...reds) * 0.75);
  return isDark.filter((dark, x) => dark && !isDark[x - 1]).length;
}

test.each([
  ['bare metal is plain', GUNMETAL, 0],
  ['armor has a seam', painted(0xb2341f), 2],
  ['marked armor has a double stripe too', marked(0xb2341f), 4],
  ['hazard paint has its stripes', STRIPES, 4],
  ['a vent has its slats', VENT, 13],
])('in a portrait, %s', (_, paint, lines) => {
  expect(linesAcross(paint)).toBe(lines);
});
