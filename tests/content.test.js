import { describe, expect, test } from 'vitest';
import { en } from '../assets/locales/en';
import { zhTW } from '../assets/locales/zh-TW';
import { BOSS_MODELS } from '../assets/looks/bosses/models';
import { ENEMY_MODELS } from '../assets/looks/enemies/models';
import { WEAPON_LOOKS } from '../assets/looks/weapons';
import { CONTENT } from '../src/sim/content/content';
import { FAMILIES } from '../src/sim/core/upgrade';

const count = (table, test) => Object.values(table).filter(test).length;
const distinct = (read, ids) => new Set(ids.map((id) => JSON.stringify(read(id)))).size === ids.length;

test('the game has its 18 weapons, 8 enemies, 4 elite traits, 4 frames, 6 systems and 24 synergies', () => {
  for (const rarity of ['common', 'rare'])
    expect(count(CONTENT.weapons, (weapon) => weapon.rarity === rarity)).toBeGreaterThanOrEqual(9);
  expect(count(CONTENT.enemies, (enemy) => enemy.recruit)).toBeGreaterThanOrEqual(8);
  for (const [table, least] of Object.entries({ elites: 4, frames: 4, systems: 6, synergies: 24 }))
    expect(Object.keys(CONTENT[table]).length, table).toBeGreaterThanOrEqual(least);
});

test('there are 100 upgrades or more in 8 families, and each prototype states a price', () => {
  for (const name of FAMILIES) expect(count(CONTENT.upgrades, ({ family }) => family === name)).toBeGreaterThanOrEqual(13);
  expect(count(CONTENT.upgrades, ({ tier }) => tier === 'talent')).toBeGreaterThanOrEqual(8);
  const ids = Object.keys(CONTENT.upgrades);
  const prototypes = ids.filter((id) => CONTENT.upgrades[id].rarity === 'prototype');
  expect(ids.filter((id) => en[`${id}.price`])).toEqual(prototypes);
  expect(prototypes.length).toBeGreaterThanOrEqual(10);
});

test('a synergy needs two or three things that exist, and no two need the same', () => {
  const gear = { ...CONTENT.weapons, ...CONTENT.upgrades, ...CONTENT.systems };
  const needs = Object.values(CONTENT.synergies).map((synergy) => synergy.needs.toSorted());
  expect(needs.filter((ids) => ids.length < 2 || ids.length > 3 || ids.some((id) => !gear[id]))).toEqual([]);
  expect(new Set(needs.map(String)).size).toBe(needs.length);
});

test('everything has an id of its own, a name and a description', () => {
  const { weapons, upgrades, synergies, systems, frames, enemies, elites, bosses, patches, rivals } = CONTENT;
  const named = [weapons, upgrades, synergies, systems, frames, enemies, elites, patches, rivals].flatMap(Object.keys);
  const ids = [...named, ...Object.keys(bosses)];
  expect(new Set(ids.map((id) => id.toLowerCase())).size).toBe(ids.length);
  const keys = [
    ...named.map((id) => `${id}.name`),
    ...ids.map((id) => `${id}.text`),
    ...Object.keys(bosses).map((id) => `${id}.callsign`),
  ];
  expect(keys.filter((key) => !en[key])).toEqual([]);
});

test('every attack has a name', () => {
  const attacks = Object.values({ ...CONTENT.enemies, ...CONTENT.bosses }).flatMap(({ phases }) =>
    phases.flatMap((phase) => phase.attacks),
  );
  expect(attacks.filter(({ name }) => !en[`attack.${name}`])).toEqual([]);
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
