import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATALOG } from '../../src/sim/catalog';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { bannerWidgets } from '../../src/ui/hud/banners';
import { Callouts } from '../../src/ui/hud/callouts';
import { isStick } from '../../src/ui/hud/touch';
import { layOut } from '../../src/ui/layout';
import { viewerPage } from '../../src/ui/screens/viewer';
import { textWidth } from '../../src/ui/toolkit/text';
import { flatten } from '../../src/ui/toolkit/widget';
import { disposeGamesAfterEach, seeds, start } from '../support/game';
import { forAll, whole } from '../support/property';
import { anyScreen, controlsAtRest, plainLayout, touches, useEvenLetters } from '../support/screen';

const NAME_CARD = { text: 'PANOPTICON', subtitle: 'TURRET', machine: 'panopticon' };

disposeGamesAfterEach();

test.each(Object.keys(CATALOG.bosses))('%s lands in the north-west quarter, which its name card leaves clear', (boss) => {
  for (const seed of seeds(16)) {
    const { x, z } = start({ seed, boss }).world.boss;
    expect(x).toBeLessThanOrEqual(0);
    expect(z).toBeGreaterThan(0);
  }
});

test("at every stick size, a boss's name card keeps its words and picture on the screen and clear of buttons and knobs", () => {
  useEvenLetters();
  forAll(
    [anyScreen, whole(50, 200), fc.boolean(), fc.constantFrom(null, 'bulwark')],
    (viewport, stickSize, leftHanded, trait) => {
      const layout = layOut(viewport);
      const settings = { ...DEFAULT_SETTINGS, stickSize, leftHanded };
      const controls = controlsAtRest(layout, settings).flatMap((control) => (isStick(control) ? control.children : control));
      const [{ children }] = bannerWidgets(layout, settings, 'touch', { ...NAME_CARD, trait }, 0, []);
      expect(children.map(({ name }) => name)).toContain('name-card-words');
      for (const part of children) {
        expect(controls.filter((control) => touches(control, part)).map(({ name }) => name)).toEqual([]);
        expect([part.x >= layout.safe.x, part.x + part.width <= layout.safe.x + layout.safe.width + 1e-6]).toEqual([true, true]);
      }
    },
    3000,
  );
});

test("an endless boss's name card says what its trait does, and a contract's has none", () => {
  useEvenLetters();
  const traitOnCard = (options) => {
    const callouts = new Callouts();
    callouts.tick(start({ room: 11, ...options }).view, true, undefined, false);
    const card = flatten(bannerWidgets(plainLayout(1280, 720), DEFAULT_SETTINGS, 'keyboard', callouts.banner, 0, []));
    return card.find(({ name }) => name === 'name-card-trait')?.text;
  };
  expect(traitOnCard({ sector: 3 })).toBeUndefined();
  expect([...new Set(seeds(12).map((seed) => traitOnCard({ sector: 4, seed })))].sort()).toEqual([
    'BULWARK: damage taken ×0.65, no knock-back.',
    'FRENZIED: cooldowns run ×2.',
    'SWIFT: speed ×1.45.',
  ]);
});

test('at every stick size, a banner lies over no button and no bar', () => {
  useEvenLetters();
  const banners = [
    { text: 'HOLD THE ZONES', subtitle: 'Stand in each green ring until it fills' },
    { text: 'CONVOY', subtitle: 'Destroy the haulers before they cross' },
    { text: 'WAGER: enemy cooldowns halved', subtitle: '' },
    { text: 'SYNERGY: THERMAL SHOCK', subtitle: '' },
  ];
  forAll(
    [anyScreen, whole(50, 200), fc.boolean(), fc.constantFrom(...banners)],
    (viewport, stickSize, leftHanded, banner) => {
      const layout = layOut(viewport);
      const settings = { ...DEFAULT_SETTINGS, stickSize, leftHanded };
      const hud = [...controlsAtRest(layout, settings).filter((control) => !isStick(control)), layout.bars, layout.boss];
      const lines = bannerWidgets(layout, settings, 'touch', banner, viewport.width / 2, []);
      expect(hud.filter((part) => lines.some((line) => touches(part, line)))).toEqual([]);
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
  const layout = plainLayout(width, height);
  const [{ children }] = bannerWidgets(layout, DEFAULT_SETTINGS, 'touch', { ...NAME_CARD, machine: 'CHASER' }, 0, []);
  const lineEnds = children
    .at(-1)
    .children.flatMap(({ x, lines, size, bold }) => lines.map((line) => x + textWidth(line, size, bold)));
  expect(children[0].x + Math.max(...lineEnds)).toBeCloseTo(layout.screen.width);
});

test.each([
  ['a name card', NAME_CARD],
  ['a banner', { text: 'SECTOR 2', subtitle: 'THE FOUNDRY' }],
])('in the viewer %s stands above the strip of buttons, and offers no dash to skip it', (_, banner) => {
  useEvenLetters();
  forAll([anyScreen], (viewport) => {
    const layout = layOut(viewport);
    const page = viewerPage({ layout, area: layout.safe, pointedAt: null }, { tick: 0, length: 1, rooms: [], marks: [] });
    const [strip] = page.widgets;
    const parts = flatten(bannerWidgets(layout, DEFAULT_SETTINGS, 'touch', banner, viewport.width / 2, [], page.strip));
    expect(parts.filter((part) => part.y + part.height > strip.y || part.name === 'name-card-skip')).toEqual([]);
  });
});
