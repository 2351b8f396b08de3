import { describe, expect, test } from 'vitest';
import { en } from '../assets/locales/en';
import { zhTW } from '../assets/locales/zh-TW';
import { SOUNDS } from '../src/audio/sounds';
import { BOSS_MODELS } from '../src/render/models/bosses';
import { ENEMY_MODELS } from '../src/render/models/enemies';
import { WEAPON_MODELS } from '../src/render/models/weapons';
import { BOSSES } from '../src/sim/bosses/catalog';
import { ENEMIES } from '../src/sim/enemies/catalog';
import { ELITE_TRAITS } from '../src/sim/enemies/elites';
import { UPGRADES } from '../src/sim/rewards/upgrades';
import { WEAPONS } from '../src/sim/weapons/catalog';
import { GEAR_ICONS } from '../src/ui/icons';

const count = (table, test) => Object.values(table).filter(test).length;
const distinct = (table, ids) => new Set(ids.map((id) => JSON.stringify(table[id]))).size === ids.length;

test('the game has its 6 common and 6 rare weapons, 8 enemies, 4 elite traits, 30 upgrades and 8 talents', () => {
  for (const rarity of ['common', 'rare']) expect(count(WEAPONS, (weapon) => weapon.rarity === rarity)).toBeGreaterThanOrEqual(6);
  expect(count(ENEMIES, (enemy) => enemy.recruit)).toBeGreaterThanOrEqual(8);
  expect(Object.keys(ELITE_TRAITS).length).toBeGreaterThanOrEqual(4);
  expect(count(UPGRADES, ({ tier }) => tier === 'room')).toBeGreaterThanOrEqual(30);
  expect(count(UPGRADES, ({ tier }) => tier === 'talent')).toBeGreaterThanOrEqual(8);
});

test('everything has an id of its own, a name and a description', () => {
  const ids = [WEAPONS, UPGRADES, ENEMIES, BOSSES, ELITE_TRAITS].flatMap(Object.keys);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.flatMap((id) => [`${id}.name`, `${id}.text`]).filter((key) => !en[key])).toEqual([]);
});

test('no two weapons share a model, a sound or an icon, and each has a perk', () => {
  for (const table of [WEAPON_MODELS, SOUNDS, GEAR_ICONS]) expect(distinct(table, Object.keys(WEAPONS))).toBe(true);
  expect(count(WEAPONS, ({ perk }) => Object.keys(perk).length === 0)).toBe(0);
});

test.each(Object.entries({ ...ENEMY_MODELS, ...BOSS_MODELS }))('%s is a machine of several pieces, and moves', (_, model) => {
  expect(model.flatMap(({ solids }) => solids).length).toBeGreaterThanOrEqual(5);
  expect(model.some(({ motion }) => motion)).toBe(true);
});

test('no two enemies are new in the same room', () => {
  const rooms = Object.values(ENEMIES).flatMap(({ recruit }) => recruit?.firstRoom ?? []);
  expect(new Set(rooms).size).toBe(rooms.length);
});

describe('Traditional Chinese', () => {
  const places = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

  test('has every text, with the same values to fill in', () => {
    expect(Object.keys(zhTW).sort()).toEqual(Object.keys(en).sort());
    for (const key of Object.keys(en)) expect(places(zhTW[key]), key).toEqual(places(en[key]));
  });

  test('leaves only callsigns and language names untranslated', () => {
    const words = (text) => /[a-z]{3}/i.test(text.replace(/\{\w+\}/g, ''));
    const untranslated = Object.keys(en).filter((key) => words(en[key]) && !/\p{Script=Han}/u.test(zhTW[key]));
    expect(untranslated.filter((key) => !/\.callsign$|^value\.en$/.test(key))).toEqual([]);
  });
});
