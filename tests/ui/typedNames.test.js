import { expect, onTestFinished, test } from 'vitest';
import { readParameters } from '../../src/app/boot/parameters';
import { CATALOG, CONTRACT_OBJECTIVES } from '../../src/sim/catalog';
import { callsignOf, nameOf, setLanguage } from '../../src/ui/i18n';
import { choiceNamed, giftsNamed } from '../../src/ui/typedNames';

const GEAR = [CATALOG.weapons, CATALOG.upgrades, CATALOG.systems].flatMap(Object.keys);

/** Each id with what a player of that language reads for it. Afterwards the game is in the other language. */
function shownIn(language, ids, show) {
  onTestFinished(() => setLanguage('en'));
  setLanguage(language);
  const shown = ids.map((id) => [id, show(id)]);
  setLanguage(language === 'en' ? 'zh-TW' : 'en');
  return shown;
}

test.each(['en', 'zh-TW'])('every id, and every name shown in %s, means its own thing alone', (language) => {
  for (const [ids, show] of [
    [GEAR, nameOf],
    [Object.keys(CATALOG.frames), nameOf],
    [CONTRACT_OBJECTIVES, nameOf],
    [Object.keys(CATALOG.bosses), callsignOf],
  ]) {
    for (const [id, name] of shownIn(language, ids, show))
      expect([id, name].map((text) => choiceNamed(ids, text))).toEqual([id, id]);
  }
});

test('no two ids with a space between them read as one name', () => {
  const ids = new Set(GEAR.map((id) => id.toLowerCase()));
  for (const name of GEAR.flatMap((id) => [id, nameOf(id)])) {
    const letters = name.toLowerCase().replace(/[ -]/g, '');
    const halves = [...letters].map((_, i) => [letters.slice(0, i), letters.slice(i)]);
    expect(halves.filter((pair) => pair.every((half) => ids.has(half)))).toEqual([]);
  }
});

test.each([
  ['Pulse Laser, parting gift', ['pulseLaser', 'dashMine']],
  ['pulse-laser hot_loads  RAM', ['pulseLaser', 'hotLoads', 'ram']],
  ['魚叉、ｆｌａｋ，missile salvo,', ['harpoon', 'flak', 'salvo']],
  ['flak wings', { id: 'wings', fault: 'unknown' }],
  ['flak,-', { id: '-', fault: 'unknown' }],
])('the gear "%s" is read as %j', (text, gifts) => {
  expect(giftsNamed(text)).toEqual(gifts);
});

test('a link typed from what the screen shows asks for the same run as one of ids', () => {
  const typed = readParameters('?frame=Reverse+Joint&weapon=rocket%20pod&system=missile-salvo&boss=kiln9&give=cryo+rounds');
  expect(typed.problems).toEqual([]);
  expect(typed.run).toEqual(readParameters('?frame=light&weapon=rocketPod&system=salvo&boss=kiln&give=cryo').run);
});
