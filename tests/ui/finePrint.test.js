import { describe, expect, onTestFinished, test } from 'vitest';
import { CATALOG } from '../../src/sim/catalog';
import { createRun } from '../../src/sim/newRun';
import { LEVEL_MAX } from '../../src/sim/view';
import { finePrintOf } from '../../src/ui/finePrint';
import { setLanguage } from '../../src/ui/i18n';
import { confirmPage } from '../../src/ui/rewards/confirm';
import { buildBlocks } from '../../src/ui/screens/runBlocks';
import { textOf } from '../../src/ui/toolkit/widget';
import { plainLayout, useEvenLetters } from '../support/screen';

const { weapons, upgrades, synergies, systems } = CATALOG;

function confirmText(id, give = []) {
  const layout = plainLayout(1920, 1080);
  const context = { layout, area: layout.safe, textScale: 1, pageIndex: 0 };
  const card = { kind: id in systems ? 'system' : id in upgrades ? 'upgrade' : 'weapon', id, odds: 1 };
  const run = createRun({ seed: 'a', weapon: 'flak', system: id === 'pulse' ? 'salvo' : 'pulse', give });
  const { widgets } = confirmPage(context, run, card, null, () => ({ perSecond: 0, metres: 0 }), {});
  return textOf(widgets);
}

function sheetText(id, give) {
  const blocks = buildBlocks(createRun({ seed: 'a', give }).mech).map((block) => block(0, 0, 600, 1));
  return textOf(blocks.filter(({ name }) => name === `build-${id}`));
}

describe.each(['en', 'zh-TW'])('in %s', (language) => {
  test.each([
    ['the confirm box', (_id, pieces) => confirmText(pieces.at(-1), pieces.slice(0, -1))],
    ['the build sheet', sheetText],
  ])('%s gives every figure of every piece of gear', (_, textAbout) => {
    useEvenLetters();
    setLanguage(language);
    onTestFinished(() => setLanguage('en'));
    for (const [id, { figures = {}, needs }] of Object.entries({ ...weapons, ...upgrades, ...synergies, ...systems })) {
      const text = textAbout(id, id in synergies ? needs : Array(id in weapons ? LEVEL_MAX : 1).fill(id));
      expect(text.match(/\d+(\.\d+)?/g)?.map(Number) ?? [], id).toEqual(expect.arrayContaining(Object.values(figures)));
      for (const sentence of finePrintOf(id)) expect([id, sentence !== '' && text.includes(sentence)]).toEqual([id, true]);
    }
  });
});

test.each([
  ['novaDash', ['Radius 3.5 m.']],
  ['cryo', ['Lasts 2 s.', 'Bosses are slowed 40% as much.']],
  ['meltdown', ['An enemy keeps burning for 2 s.', 'Its price leaves you at least 1 hull.']],
  ['momentum', []],
])('the fine print of %s is just what its text and price leave out', (id, sentences) => {
  expect(finePrintOf(id)).toEqual(sentences);
});
