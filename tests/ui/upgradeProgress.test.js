import { expect, test } from 'vitest';
import { CONTENT } from '../../src/sim/content/content';
import { describeProgress } from '../../src/ui/upgradeProgress';
import { disposeGamesAfterEach, range } from '../support/game';
import { hit, kill } from '../support/promises';

disposeGamesAfterEach();

const lineOf = ({ mech }) => describeProgress(mech.upgrades[0].id, mech.upgrades[0].stacks, mech).join();

test.each([
  ['trophyRack', 2, { memory: { trophyRack: { trophies: 3 } } }, 24],
  ['blackContract', 1, { memory: { blackContract: { rooms: 7 } } }, 42],
  ['blackContract', 1, {}, 0],
  ['warChest', 1, { parts: 35 }, 10.5],
  ['warChest', 2, { parts: 400 }, 60],
])('%s x %i states the bonus that a hit gets', (id, stacks, mech, percent) => {
  const game = range({ mech: { upgrades: [{ id, stacks }], ...mech } });
  expect(lineOf(game)).toBe(`Now: damage +${percent}%.`);
  expect(hit(game, game.dummy(4, 0))).toBeCloseTo(100 + percent);
});

test('GUNSMITH and TRIAGE count down to the room and the kill that pay', () => {
  const smith = range({ upgrades: ['gunsmith'], mech: { memory: { gunsmith: { rooms: 7 } } } });
  expect(lineOf(smith)).toBe('Next in 1 room.');
  expect([smith.win().mech.weapons[0].level, lineOf(smith)]).toEqual([2, 'Next in 4 rooms.']);
  const medic = range({ upgrades: ['triage'], mech: { memory: { triage: { kills: 23 } } } });
  const kits = () => medic.world.pickups.filter(({ kind }) => kind === 'repair').length;
  expect(lineOf(medic)).toBe('Next in 2 kills.');
  expect([kill(medic, 9, 0) && lineOf(medic), kits()]).toEqual(['Next in 1 kill.', 0]);
  expect([kill(medic, 9, 0) && lineOf(medic), kits()]).toEqual(['Next in 25 kills.', 1]);
});

test('every upgrade that remembers something has a line, but for SECOND WIND, which has a badge', () => {
  const { mech } = range();
  const silent = Object.keys(CONTENT.upgrades).filter((id) => CONTENT.upgrades[id].memory && !describeProgress(id, 1, mech)[0]);
  expect(silent).toEqual(['secondWind']);
});
