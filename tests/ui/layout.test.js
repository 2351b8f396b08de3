import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { touchZones } from '../../src/ui/hud/touchPlaces';
import { clearOf, layOut, spreadOut } from '../../src/ui/layout';
import { noticePlate } from '../../src/ui/noticePlate';
import { forAll, whole } from '../support/property';
import { anyScreen, controlsAtRest, touches, useEvenLetters } from '../support/screen';

test('from 320 px up, at every stick size, no touch control touches another or the HUD, and each ring steers its own stick', () => {
  forAll(
    [anyScreen, whole(50, 200), fc.boolean()],
    (viewport, stickSize, leftHanded) => {
      const layout = layOut(viewport);
      const settings = { ...DEFAULT_SETTINGS, stickSize, leftHanded };
      const controls = controlsAtRest(layout, settings);
      const areas = [...controls, ...['bars', 'boss', 'status'].map((name) => ({ ...layout[name], name }))];
      expect(areas.flatMap((a, i) => areas.slice(0, i).flatMap((b) => (touches(a, b) ? `${a.name} ${b.name}` : [])))).toEqual([]);
      const [left, right] = controls.filter(({ name }) => name.endsWith('-stick')).sort((a, b) => a.x - b.x);
      const zones = touchZones(layout, settings);
      const divide = zones.divide / layout.zoom;
      expect([left.x + left.width <= divide + 1e-6, right.x >= divide - 1e-6, left.x >= 0]).toEqual([true, true, true]);
      const { x, y, width } = controls.find(({ name }) => name === 'system');
      const [dashX, dashY, dashReach] = [zones.dash.x, zones.dash.y, zones.dash.radius].map((pixels) => pixels / layout.zoom);
      expect(Math.hypot(x + width / 2 - dashX, y + width / 2 - dashY)).toBeGreaterThan(dashReach + width / 2);
    },
    3000,
  );
});

test('a label moves to a free place on the screen, wherever it wanted to be', () => {
  forAll([anyScreen, whole(-100, 1500), whole(-100, 1500)], (viewport, x, y) => {
    const { bars, boss, status, safe } = layOut(viewport);
    const place = clearOf({ x, y, width: 110, height: 26 }, [bars, boss, status], safe);
    expect([[bars, boss, status].some((area) => touches(area, place)), place.x >= safe.x, place.y >= safe.y]).toEqual([
      false,
      true,
      true,
    ]);
  });
});

test('signs that would overlap spread both ways from their doors, and keep their order', () => {
  const sign = ([middle, width]) => ({ x: middle - width / 2, y: 0, width, height: 40 });
  const middleOf = ({ x, width }) => x + width / 2;
  const middles = (...doors) => spreadOut(doors.map(sign), 'x').map(middleOf);
  expect(middles([340, 110], [420, 150], [500, 110])).toEqual([287, 420, 553]);
  expect(middles([100, 80], [400, 80])).toEqual([100, 400]);
  forAll([fc.uniqueArray(fc.tuple(whole(0, 800), whole(20, 200)), { selector: ([middle]) => middle, maxLength: 5 })], (doors) => {
    const signs = spreadOut(doors.map(sign), 'x');
    const pairs = doors.flatMap(([a], i) => doors.flatMap(([b], k) => (a < b ? [[signs[i], signs[k]]] : [])));
    expect(pairs.filter(([left, right]) => left.x + left.width > right.x)).toEqual([]);
  });
});

test('a notice is no wider than its words need, and in play it keeps off the bars, the status and the dash', () => {
  useEvenLetters();
  forAll([anyScreen, whole(1, 24)], (viewport, words) => {
    const layout = layOut(viewport);
    const text = Array(words).fill('saved').join(' ');
    const notice = noticePlate(layout, text, true);
    const dash = controlsAtRest(layout, DEFAULT_SETTINGS).find(({ name }) => name === 'dash');
    expect(notice.width).toBeLessThan(text.length * 9 + 16);
    expect(notice.children[0].lines.join(' ')).toBe(text);
    expect([layout.bars, layout.status, dash].map((area) => touches(area, notice))).toEqual([false, false, false]);
  });
});
