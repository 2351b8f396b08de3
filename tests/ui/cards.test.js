import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { CATALOG, previewService } from '../../src/sim/catalog';
import { createRun } from '../../src/sim/newRun';
import { measureDamage } from '../../src/sim/range';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { nameOf, setLanguage } from '../../src/ui/i18n';
import { layOut } from '../../src/ui/layout';
import { faceOf, figuresOf } from '../../src/ui/rewards/cardFace';
import { confirmPage } from '../../src/ui/rewards/confirm';
import { consolePage } from '../../src/ui/rewards/console';
import { flatten } from '../../src/ui/toolkit/widget';
import { disposeGamesAfterEach, range } from '../support/game';
import { havok } from '../support/havok';
import { hit } from '../support/promises';
import { forAll, whole } from '../support/property';
import { anyScreen, plainLayout, useEvenLetters } from '../support/screen';

disposeGamesAfterEach();

const UPGRADE = { kind: 'upgradeWeapon', id: 'upgradeWeapon' };
const OFFER = {
  kind: 'boss',
  rerolls: 0,
  cards: [UPGRADE, { kind: 'newRare', id: 'railgun' }, { kind: 'overclock', id: 'hull' }],
};
const unspaced = (text) => text.replace(/\s/g, '');

function runWith(ids, level) {
  const run = createRun({ seed: 'a' });
  run.mech.weapons = ids.map((id) => ({ id, level }));
  return run;
}

test("on every screen, a boss's upgrade card names each weapon that can be picked", () => {
  useEvenLetters();
  onTestFinished(() => setLanguage('en'));
  const someWeapons = fc.shuffledSubarray(Object.keys(CATALOG.weapons), { minLength: 2, maxLength: 4 });
  forAll([anyScreen, someWeapons, whole(1, 4), fc.constantFrom('en', 'zh-TW')], (viewport, ids, level, language) => {
    setLanguage(language);
    const layout = layOut(viewport);
    const context = { layout, area: layout.safe, textScale: 1, device: 'touch' };
    const { widgets } = consolePage(context, runWith(ids, level), OFFER, DEFAULT_SETTINGS.keys, {});
    const words = flatten(widgets.filter(({ name }) => name === 'card-1')).map(({ text }) => text);
    for (const id of ids) expect(unspaced(words.join(''))).toContain(unspaced(nameOf(id)));
  });
});

test.each([
  [3, []],
  [4, ['Lv5 adds a perk.']],
])("with weapons of level %i, a boss's upgrade card notes %j", (level, notes) => {
  expect(faceOf(runWith(['autocannon', 'flak'], level), UPGRADE, null).notes).toEqual(notes);
});

test.each([
  ['upgrade', 'hotLoads', ['confirm-dps', 'confirm-figure-1']],
  ['basic', 'hull', ['confirm-figure-1', 'confirm-dps']],
])('the confirm box of the %s card %s leads with a figure that changes', (kind, id, order) => {
  useEvenLetters();
  const layout = plainLayout(1280, 720);
  const context = { layout, area: layout.safe, textScale: 1, pageIndex: 0 };
  const meter = (build) => measureDamage(havok, build, { sector: 1 });
  const { widgets } = confirmPage(context, runWith(['autocannon'], 1), { kind, id, odds: 1 }, null, meter, {});
  const names = flatten(widgets).map(({ name }) => name);
  expect(names.filter((name) => order.includes(name))).toEqual(order);
});

test('the figures of an awarded weapon repeat its name only where another weapon changes too', () => {
  const run = runWith(['autocannon', 'flamer', 'flak', 'arcCoil'], 2);
  run.mech.parts = 100;
  const firstNames = (figures) => figures.slice(0, 3).map(([name]) => name);
  expect(firstNames(figuresOf(previewService(run.mech, 'forge', 2)))).toEqual(['parts', 'level', 'dmg']);
  expect(firstNames(faceOf(run, { kind: 'newRare', id: 'railgun' }, 1).figures)).toEqual(['FLAMER Lv2', 'parts', 'RAILGUN dmg']);
});

test.each([1, 3])("in sector %i, a core system's card gives the damage that fills its charge", (sector) => {
  const [[, figure]] = faceOf(createRun({ seed: 'a', sector }), { kind: 'system', id: 'barrier' }, null).figures;
  const charges = ['pulse', 'barrier'].map((system, i) => {
    const game = range({ sector, system });
    hit(game, game.dummy(4, 0), figure.split(' → ')[i] / 2);
    return game.mech.charge;
  });
  expect(charges).toEqual([0.5, 0.5]);
});
