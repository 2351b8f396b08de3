import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Stick } from '../../src/input/stick';
import { loadoutFor } from '../../src/sim/catalog';
import { createRun } from '../../src/sim/newRun';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { bannerWidgets } from '../../src/ui/hud/banners';
import { isStick, touchWidgets } from '../../src/ui/hud/touch';
import { touchZones } from '../../src/ui/hud/touchPlaces';
import { clearOf, layOut, spreadOut } from '../../src/ui/layout';
import { textWidth } from '../../src/ui/toolkit/text';
import { forAll, whole } from '../support/property';

const { mech } = createRun({ seed: '' });
const MECH = { build: mech, loadout: loadoutFor(mech) };
const touches = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const controlsAtRest = (layout, settings) =>
  touchWidgets(layout, settings, { moveStick: new Stick(), aimStick: new Stick() }, { player: MECH }, null, {});
const anyScreen = fc
  .tuple(fc.oneof(whole(320, 430), whole(320, 1400)), whole(568, 1400), fc.boolean(), fc.boolean())
  .map(([short, long, upright, notched]) => ({
    width: upright ? short : long,
    height: upright ? long : short,
    safe: { top: 0, left: 0, right: 0, bottom: notched ? 21 : 0 },
  }));

const NAME_CARD = { text: 'PANOPTICON', subtitle: 'TURRET', machine: 'panopticon' };

/** Node has no fonts, so every letter is 0.6 em wide. */
function useEvenLetters() {
  const ruler = { measureText: (text) => ({ width: text.length * 60 }) };
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => ruler }) });
  onTestFinished(() => vi.unstubAllGlobals());
}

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

test("at every stick size, a boss's name card keeps its words and picture on the screen and clear of buttons and knobs", () => {
  useEvenLetters();
  forAll(
    [anyScreen, whole(50, 200), fc.boolean()],
    (viewport, stickSize, leftHanded) => {
      const layout = layOut(viewport);
      const settings = { ...DEFAULT_SETTINGS, stickSize, leftHanded };
      const controls = controlsAtRest(layout, settings).flatMap((control) => (isStick(control) ? control.children : control));
      const [{ children }] = bannerWidgets(layout, settings, NAME_CARD, []);
      expect(children.map(({ name }) => name)).toContain('name-card-words');
      for (const part of children) {
        expect(controls.filter((control) => touches(control, part)).map(({ name }) => name)).toEqual([]);
        expect([part.x >= layout.safe.x, part.x + part.width <= layout.safe.x + layout.safe.width + 1e-6]).toEqual([true, true]);
      }
    },
    3000,
  );
});

test.each([
  [1920, 1080],
  [1280, 720],
  [1024, 768],
  [844, 390],
  [768, 1024],
])("at %i × %i a name card's picture and letters stand in the middle of the screen", (width, height) => {
  useEvenLetters();
  const layout = layOut({ width, height, safe: { top: 0, left: 0, right: 0, bottom: 0 } });
  const [{ children }] = bannerWidgets(layout, DEFAULT_SETTINGS, { ...NAME_CARD, machine: 'CHASER' }, []);
  const lineEnds = children
    .at(-1)
    .children.flatMap(({ x, lines, size, bold }) => lines.map((line) => x + textWidth(line, size, bold)));
  expect(children[0].x + Math.max(...lineEnds)).toBeCloseTo(layout.screen.width);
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
