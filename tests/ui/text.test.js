import fc from 'fast-check';
import { expect, test } from 'vitest';
import { zhTW } from '../../assets/locales/zh-TW';
import { CONTENT } from '../../src/sim/content/content';
import { LICENCES } from '../../src/sim/content/licences';
import { createRun } from '../../src/sim/newRun';
import { awardBanner, describeEffect, describeFeat, describePrice, describeUpgrade, showOdds } from '../../src/ui/describe';
import { joinSentences, pickLanguage, setLanguage, t } from '../../src/ui/i18n';
import { keyName } from '../../src/ui/keyNames';
import { faceOf } from '../../src/ui/rewards/cardFace';
import { damageShares, describeKiller } from '../../src/ui/screens/runBlocks';
import { COLOR } from '../../src/ui/theme';
import { wrapText } from '../../src/ui/toolkit/wrap';
import { forAll } from '../support/property';

const atMost = (count) => (line) => [...line].length <= count;

test('a merge is headed by its gains, with before and after below', () => {
  const face = faceOf(createRun({ seed: 'a', weapon: 'flak' }), { kind: 'newRare', id: 'flak' }, null);
  expect(face).toMatchObject({
    category: 'NEW RARE WEAPON',
    title: 'FLAK Lv2: dmg +10%, spread -5%',
    notes: ['After 2 bosses without a new rare (0 so far), this is always one you lack.'],
  });
  expect(face.figures.map(([name, figure]) => [name, figure])).toEqual([
    ['level', '1 → 2'],
    ['dmg', '20 → 22'],
    ['fire rate', '2.4 → 2.52/s'],
    ['impact', '38 → 41.8'],
    ['spread', '12 → 11.4°'],
  ]);
});

test.each([
  ['rocketPod', 'COMMON · WEAPON'],
  ['arcCoil', 'RARE · WEAPON'],
])('the card of %s gives its rarity in words, as well as by its colour', (id, category) => {
  expect(faceOf(createRun({ seed: 'a' }), { kind: 'weapon', id }, null).category).toBe(category);
});

test("a new weapon's figures start with its damage and fire rate, since a small card drops the later ones", () => {
  const { figures } = faceOf(createRun({ seed: 'a' }), { kind: 'weapon', id: 'pulseLaser' }, null);
  expect(figures.slice(0, 2).map(([name]) => name)).toEqual(['dmg', 'fire rate']);
});

test('a weapon that would be scrapped heads the figures, as a loss', () => {
  const run = createRun({ seed: 'a' });
  run.mech.weapons = ['autocannon', 'flamer', 'flak', 'arcCoil'].map((id) => ({ id, level: 3 }));
  const { figures } = faceOf(run, { kind: 'newRare', id: 'railgun' }, 1);
  expect(figures.filter(([name]) => name.startsWith('FLAMER'))).toEqual([figures[0]]);
  expect(figures[0]).toEqual(['FLAMER Lv3', 'SCRAPPED', COLOR.danger]);
});

test('a card says its price, the synergy that it completes, and the one that it ends', () => {
  const run = createRun({ seed: 'a', give: ['incendiary', 'ionRounds', 'teslaCoil'] });
  const face = (kind, id) => faceOf(run, { kind, id }, null);
  expect(face('upgrade', 'cryo')).toMatchObject({ category: 'COMMON · SHOCK', notes: ['Completes STEAM BURST'] });
  expect(face('upgrade', 'glassCannon')).toMatchObject({
    category: 'PROTOTYPE · ARMOR',
    warnings: ['Price: You lose 50 max hull.'],
  });
  expect(face('system', 'decoy').warnings).toEqual(['Ends BLACKOUT']);
  expect(face('overclock', 'secondWind').figures).toEqual([['hits blocked', '0 → 3', COLOR.good]]);
  const priced = face('upgrade', 'glassCannon').figures;
  expect(priced.find(([, figure]) => figure === '100 → 50')[2]).toBe(COLOR.danger);
});

test.each([
  ['shortCircuit', 'seconds between uses', '2.5'],
  ['kineticShield', 'seconds between uses', '15'],
  ['echoCore', 'seconds until it repeats', '4'],
  ['gunsmith', 'rooms for a level', '4'],
])('the wait of %s is not shown as rising from 0', (id, name, figure) => {
  expect(faceOf(createRun({ seed: 'a' }), { kind: 'upgrade', id }, null).figures).toEqual([[name, figure, COLOR.good]]);
});

test.each(['en', 'zh-TW'])("an upgrade's figure is named by more than its unit, in %s", (language) => {
  setLanguage(language);
  const bare = Object.keys(CONTENT.upgrades).filter((id) => /^(seconds|metres|秒數|公尺)$/.test(t(`${id}.figure`)));
  setLanguage('en');
  expect(bare).toEqual([]);
});

test.each(['en', 'zh-TW'])('every text of the gear has all its figures filled in, in %s', (language) => {
  setLanguage(language);
  const texts = [
    ...Object.keys(CONTENT.upgrades).flatMap((id) => [describeUpgrade(id), ...describePrice(id)]),
    ...Object.keys({ ...CONTENT.synergies, ...CONTENT.systems }).map(describeEffect),
  ];
  setLanguage('en');
  expect(texts.filter((text) => text === '' || /[{}]|undefined|NaN/.test(text))).toEqual([]);
});

test("a weapon's figure is red where it gets worse, and a narrower spread is a gain", () => {
  const colors = (run, kind, id) =>
    Object.fromEntries(faceOf(run, { kind, id }, null).figures.map(([name, , color]) => [name, color]));
  const run = createRun({ seed: 'a', weapon: 'flak' });
  expect(colors(run, 'upgrade', 'hiveMind')).toEqual({ 'share of damage': COLOR.good, 'FLAK fire rate': COLOR.danger });
  for (const weapon of Object.keys(CONTENT.weapons)) {
    for (const held of [weapon, 'autocannon'])
      expect(Object.values(colors(createRun({ seed: 'a', weapon: held }), 'newRare', weapon)), weapon).not.toContain(
        COLOR.danger,
      );
  }
});

test('sources of damage under 1 % share a row, unless there is only one', () => {
  const rows = (bySource) => damageShares(bySource, {}).map(({ label, amount }) => [label, amount]);
  expect(rows({ barrel: 4, flak: 900, railgun: 91, flamer: 5, needler: 0 })).toEqual([
    ['FLAK', 900],
    ['RAILGUN', 91],
    ['2 smaller sources', 9],
  ]);
  expect(rows({ flak: 995, flamer: 5 })).toEqual([
    ['FLAK', 995],
    ['FLAMER', 5],
  ]);
});

test('damage from a boss bears its name, and two of one type are both named', () => {
  const shares = damageShares({ CHASER: 60, TURRET: 30, press: 10 }, { lamprey: 1, TURRET: 1, panopticon: 1 });
  expect(shares.map(({ label }) => label)).toEqual(['LAMPREY', 'BASILISK-EM + PANOPTICON', 'PRESS']);
});

test.each([
  ['CHASER', 'burrow', 2, { TURRET: 1, lamprey: 1 }, 'Killed by LAMPREY: burrow'],
  ['CHASER', 'slash', 3, { CHASER: 1, kiln: 1, cutlass: 1 }, 'Killed by CUTLASS: slash'],
  ['CHASER', 'dash', 5, { CHASER: 1, cutlass: 1 }, 'Killed by HEAVY CHASER: dash'],
  ['CHASER', 'dash', 1, {}, 'Killed by HEAVY CHASER: dash'],
  ['press', 'hazard', 2, { CHASER: 1 }, 'Killed by PRESS'],
])('the recap names what killed the mech: %s, %s, in sector %i', (source, attack, sector, bossesMet, text) => {
  const run = { ...createRun({ seed: 'a', sector }), bossesMet };
  run.tally.lastHit = { source, attack };
  expect(describeKiller(run)).toBe(text);
});

test('awards have their banners', () => {
  expect(['added', 'merged', 'converted'].map((outcome) => awardBanner({ id: 'flak', outcome, parts: 50 }))).toEqual([
    'WEAPON ACQUIRED: FLAK',
    'SYNTHESIS SUCCESS: FLAK Lv+1',
    'CONVERTED TO PARTS +50',
  ]);
});

test.each([
  ['restore.text', 'n', '1 recording join', '2 recordings join'],
  ['bench.frames', 'rate', '1\u00a0frame a', '2\u00a0frames a'],
  ['workshop.title', 'parts', /1 PART$/, /2 PARTS$/],
  ['market.title', 'parts', /1 PART$/, /2 PARTS$/],
])('the word for what %s counts agrees with the count', (key, name, one, two) => {
  expect(t(key, { [name]: 1 })).toMatch(one);
  expect(t(key, { [name]: 2 })).toMatch(two);
});

test("a player's text is never read as a place to fill", () => {
  expect(t('notice.badParameter', { name: '{value}', value: '$& {name}', expected: 'x' })).toContain(
    '"{value}" is wrong: "$& {name}"',
  );
});

test("the language is the first of the browser's that the game has", () => {
  expect([['fr', 'zh-Hant-HK', 'en'], ['en-GB', 'zh-TW'], ['de']].map(pickLanguage)).toEqual(['zh-TW', 'en', 'en']);
});

test('keys have Chinese names', () => {
  setLanguage('zh-TW');
  const names = ['Space', 'ShiftLeft', 'ArrowUp', 'Numpad4', 'KeyW', 'Comma'].map(keyName);
  setLanguage('en');
  expect(names).toEqual(['空白鍵', '左 SHIFT 鍵', '上方向鍵', '數字鍵 4', 'W', ',']);
});

test('a line never breaks inside an accented letter, a flag or a joined emoji', () => {
  expect(wrapText('e\u0301🇹🇼👩🏽‍🚀x', () => false)).toEqual(['e\u0301', '🇹🇼', '👩🏽‍🚀', 'x']);
});

test('one Chinese character is not left alone on the last line', () => {
  expect(wrapText('這台機甲就歸你了。', atMost(7))).toEqual(['這台機甲就歸', '你了。']);
});

test.each([
  ['It is open when it comes up.', 25, ['It is open when it', 'comes up.']],
  ['It is open when it resurfaces.', 25, ['It is open when it', 'resurfaces.']],
  ['It pulls them in for 1 s.', 21, ['It pulls them in', 'for 1 s.']],
  ['NEXT HEAVY CHASER', 12, ['NEXT HEAVY', 'CHASER']],
  ['核心系統已充能：X', 8, ['核心系統已充能：', 'X']],
  ['a b unbreakable word', 15, ['a b unbreakable', 'word']],
])('a short last word gets company if the line above can spare a word that fits: %s', (text, width, lines) => {
  expect(wrapText(text, atMost(width))).toEqual(lines);
});

test.each([
  ['every 2 s. Then', 7, ['every', '2 s.', 'Then']],
  ['fuel · 7 m/s', 9, ['fuel ·', '7 m/s']],
  ['for 10 s: 14 damage each', 14, ['for 10 s:', '14 damage each']],
  ['fires 3 shots', 8, ['fires 3', 'shots']],
  ['射程增加 3 公尺以上', 8, ['射程增加', '3 公尺以上']],
  ['持續時間 2 秒以上', 6, ['持續時間', '2 秒以上']],
])('a number stays with its unit: %s', (text, width, lines) => {
  expect(wrapText(text, atMost(width))).toEqual(lines);
});

test.each([
  ['dmg 9 · dmg when staggered 2× · range 8 m', 24, ['dmg 9 ·', 'dmg when staggered 2× ·', 'range 8 m']],
  ['傷害 9 · 失衡時傷害 2×', 10, ['傷害 9 ·', '失衡時傷害 2×']],
  ['dmg 9 · dmg when staggered 2×', 16, ['dmg 9 · dmg when', 'staggered 2×']],
])('an item of a list stays whole if a line can hold it: %s', (text, width, lines) => {
  expect(wrapText(text, atMost(width))).toEqual(lines);
});

test('a dot within brackets does not end a line early', () => {
  expect(wrapText('Your run (S 1 · R 3) will end here.', atMost(25))).toEqual(['Your run (S 1 · R 3) will', 'end here.']);
  expect(wrapText('進度（第一區 · 房間三）將會在此結束。', atMost(15))).toEqual(['進度（第一區 · 房間三）將會', '在此結束。']);
});

test('a short aside stays whole', () => {
  expect(wrapText('no new rare (0 so far), and so on', atMost(15))).toEqual(['no new rare', '(0 so far), and', 'so on']);
});

test("a button's key is not left alone on a line", () => {
  expect(wrapText('重抽：10 零件（持有 125） [R]', atMost(17))).toEqual(['重抽：10 零件', '（持有 125） [R]']);
});

test('in Chinese, a short aside, a quoted name and a figure with its gain each move to the next line whole', () => {
  expect(wrapText('重抽：10 零件（持有 125）', atMost(12))).toEqual(['重抽：10 零件', '（持有 125）']);
  expect(wrapText('取得執照。請見「機庫」。', atMost(10))).toEqual(['取得執照。請見', '「機庫」。']);
  expect(wrapText('傷害 +10%、爆炸範圍 +5%', atMost(13))).toEqual(['傷害 +10%、', '爆炸範圍 +5%']);
});

test('a licence asks for one rival or for all, and any feat that takes more than one gives its count', () => {
  expect(['scattergun', 'hornet'].map(describeFeat)).toEqual(['Beat a rival.', 'Beat all 3 rivals.']);
  const silent = Object.entries(LICENCES).filter(([id, { count }]) => count > 1 && !describeFeat(id).includes(count));
  expect(silent).toEqual([]);
});

test("a card's chance keeps three digits, however small it is", () => {
  expect([1, 1 / 3, 0.07, 0.0003124, 0.0000456].map(showOdds)).toEqual(['100%', '33.3%', '7%', '0.0312%', '0.00456%']);
});

test('wrapping loses nothing and overflows no line', () => {
  forAll([fc.string({ unit: fc.constantFrom(...'ab ·機甲。（') }), fc.integer({ min: 1, max: 12 })], (text, width) => {
    const lines = wrapText(text, atMost(width));
    expect([lines.every(atMost(width)), lines.join('').replaceAll(' ', '')]).toEqual([true, text.replaceAll(' ', '')]);
  });
});

test('sentences are joined by a space only where their language has one, and are not changed', () => {
  expect(joinSentences(['One.', 'Two.'])).toBe('One. Two.');
  expect(joinSentences(['種子「a。 b」。', '真的？', '好。'])).toBe('種子「a。 b」。真的？好。');
});

test('no Chinese line starts with closing punctuation or ends with an opening bracket', () => {
  for (const text of Object.values(zhTW).map((text) => text.replace(/\{\w+\}/g, '10'))) {
    for (let width = 14; width < 24; width++) {
      expect(
        wrapText(text, atMost(width))
          .slice(1)
          .filter((line) => /^[，。、：；）」]|[（「]$/.test(line)),
      ).toEqual([]);
    }
  }
});
