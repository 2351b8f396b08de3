import { describe, expect, test } from 'vitest';
import { en } from '../assets/locales/en';
import { zhTW } from '../assets/locales/zh-TW';
import { BOSS_MODELS } from '../assets/looks/bosses';
import { ENEMY_MODELS } from '../assets/looks/enemies';
import { WEAPON_LOOKS } from '../assets/looks/weapons';
import { CONTENT } from '../src/sim/content/content';

const count = (table, test) => Object.values(table).filter(test).length;
const distinct = (read, ids) => new Set(ids.map((id) => JSON.stringify(read(id)))).size === ids.length;

test('the game has its 6 common and 6 rare weapons, 8 enemies, 4 elite traits, 30 upgrades and 8 talents', () => {
  for (const rarity of ['common', 'rare'])
    expect(count(CONTENT.weapons, (weapon) => weapon.rarity === rarity)).toBeGreaterThanOrEqual(6);
  expect(count(CONTENT.enemies, (enemy) => enemy.recruit)).toBeGreaterThanOrEqual(8);
  expect(Object.keys(CONTENT.elites).length).toBeGreaterThanOrEqual(4);
  expect(count(CONTENT.upgrades, ({ tier }) => tier === 'room')).toBeGreaterThanOrEqual(30);
  expect(count(CONTENT.upgrades, ({ tier }) => tier === 'talent')).toBeGreaterThanOrEqual(8);
});

test('everything has an id of its own, a name and a description', () => {
  const ids = [CONTENT.weapons, CONTENT.upgrades, CONTENT.enemies, CONTENT.bosses, CONTENT.elites].flatMap(Object.keys);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.flatMap((id) => [`${id}.name`, `${id}.text`]).filter((key) => !en[key])).toEqual([]);
});

test('no two weapons share a model or a sound, and each has a perk', () => {
  for (const aspect of ['model', 'sound'])
    expect(distinct((id) => WEAPON_LOOKS[id][aspect], Object.keys(CONTENT.weapons))).toBe(true);
  expect(count(CONTENT.weapons, ({ perk }) => Object.keys(perk).length === 0)).toBe(0);
});

test.each(Object.entries({ ...ENEMY_MODELS, ...BOSS_MODELS }))('%s is a machine of several pieces, and moves', (_, model) => {
  expect(model.parts.flatMap(({ solids }) => solids).length).toBeGreaterThanOrEqual(5);
  expect(model.parts.some(({ motion }) => motion)).toBe(true);
});

test('no two enemies are new in the same room', () => {
  const rooms = Object.values(CONTENT.enemies).flatMap(({ recruit }) => recruit?.firstRoom ?? []);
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
