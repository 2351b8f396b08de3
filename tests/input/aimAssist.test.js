import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aimAhead, findAssistTarget } from '../../src/input/aimAssist';
import { CONTENT } from '../../src/sim/content/content';
import { DEGREES } from '../../src/sim/core/math/scalar';
import { NORTH, pointAt, rotate } from '../../src/sim/core/math/vector';
import { disposeGamesAfterEach, fireAt, lost, range, start, yard } from '../support/game';
import { afflict } from '../support/promises';
import { forAll, whole } from '../support/property';

disposeGamesAfterEach();

const turned = (degrees) => rotate({}, NORTH, degrees * DEGREES);
const toward = (game, unit) => pointAt({}, game.view.player, unit);

function dummyAt(game, degrees, metres) {
  const { x, z } = turned(degrees);
  return game.dummy(x * metres, z * metres);
}

/** Fires once at what the assist picks, and waits for the shot. */
function fireAssisted(game, along) {
  const target = findAssistTarget(game.view, along);
  if (!target) return game;
  const aim = {};
  aimAhead(aim, game.view, target);
  return game.run(1, fireAt(aim.x, aim.z)).run(90);
}

test.each([
  [0, true],
  [13, true],
  [-13, true],
  [15, false],
  [180, false],
])('a stick %i degrees off a lone enemy is helped: %s', (degrees, isHelped) => {
  const game = range();
  const enemy = dummyAt(game, 0, 8);
  expect(findAssistTarget(game.view, turned(degrees)) === enemy).toBe(isHelped);
});

test('a stick that points at a far enemy hits it, past a nearer one beside its line', () => {
  const game = range();
  const [far, near] = [dummyAt(game, 90, 13), dummyAt(game, 102, 7)];
  fireAssisted(game, turned(90));
  expect([lost(far) > 0, lost(near)]).toEqual([true, 0]);
});

test('without a stick the nearest enemy is picked, whichever way it lies, and none beyond range', () => {
  const game = range({ weapon: 'scattergun' });
  dummyAt(game, 90, 12);
  expect([findAssistTarget(game.view, null), findAssistTarget(game.view, turned(90))]).toEqual([null, null]);
  const [, near] = [dummyAt(game, 0, 7), dummyAt(game, 180, 4)];
  expect(findAssistTarget(game.view, null)).toBe(near);
});

/** Points at a unit and fires a laser unaided. If that hits it, the assist must have picked it too. Returns whether it did. */
function expectKept(game, unit) {
  const along = toward(game, unit);
  const picked = findAssistTarget(game.view, along);
  game.log.length = 0;
  game.run(1, fireAt(along.x * 20, along.z * 20)).run(10);
  const isHit = game.of('unitHit', { unit: unit.id }).length > 0;
  if (isHit) expect(picked.id).toBe(unit.id);
  return isHit;
}

test.each(Object.keys(CONTENT.bosses))('a stick picks each piece of %s from every side that a shot can hit it from', (boss) => {
  const game = start({ boss, weapon: 'pulseLaser', invulnerable: true }).run(200);
  const { player, boss: body } = game.world;
  const pieces = [body, ...body.parts];
  for (const drone of game.world.hostiles) drone.hp = 0;
  for (const piece of pieces) Object.assign(piece, { hp: 1e6, hpMax: 1e6, state: 'stunned', timer: 1e9 });
  game.removeProps().place(body, 0, 0);
  game.run(30);
  const hit = new Set();
  for (let degrees = 0; degrees < 360; degrees += 15) {
    const { x, z } = turned(degrees);
    game.place(player, x * 13, z * 7.5);
    for (const piece of pieces) if (expectKept(game, piece)) hit.add(piece);
  }
  expect(hit.size).toBe(pieces.length);
});

test('in any crowd, the assist never takes a shot off the enemy that it points at and would hit', () => {
  let hits = 0;
  forAll(
    [fc.uniqueArray(fc.tuple(whole(2, 6), whole(-3, 3)), { minLength: 2, maxLength: 6, selector: String })],
    (spots) => {
      const game = range({ weapon: 'pulseLaser' });
      for (const enemy of spots.map(([x, z]) => game.dummy(x * 2, z * 2))) hits += Number(expectKept(game, enemy));
    },
    40,
  );
  expect(hits).toBeGreaterThan(80);
});

test.each([
  ['autocannon', [], '=', false],
  ['autocannon', ['phaseRounds'], '=', true],
  ['autocannon', ['phaseRounds'], '#', false],
  ['arcCoil', ['phaseRounds'], '=', false],
  ['mineLayer', [], '=', true],
  ['gravityMortar', [], '#', true],
])('%s with %j is aimed at an enemy behind %s just if it can hurt it: %s', (weapon, upgrades, symbol, canHurt) => {
  const game = yard([symbol.repeat(3)], { weapon, upgrades });
  game.place(game.world.player, 0, -2.5);
  const enemy = game.dummy(0, 2.5);
  const picks = [NORTH, null].map((along) => findAssistTarget(game.view, along) === enemy);
  game.run(1, fireAt(0, 5)).run(90);
  expect([...picks, lost(enemy) > 0]).toEqual([canHurt, canHurt, canHurt]);
});

test.each(['phased', 'mirrored'])('a %s enemy is passed over until it can be hurt again', (status) => {
  const game = range();
  const [near, far] = [afflict(game, dummyAt(game, 0, 4), status, 1), dummyAt(game, 12, 7)];
  const picks = () => [NORTH, null].map((along) => findAssistTarget(game.view, along).id);
  expect(picks()).toEqual([far.id, far.id]);
  game.run(70);
  expect(picks()).toEqual([near.id, near.id]);
});

test('a stick that points at a barrel beside an enemy sets it off, but nothing else picks a prop', () => {
  const game = range();
  const [barrel, crate, enemy] = [game.prop('barrel', 10, 1.6), game.prop('crate', 10, -1.8), game.dummy(10, 0)];
  for (const along of [null, toward(game, enemy), toward(game, crate), toward(game, { x: 10, z: 0.9 })])
    expect(findAssistTarget(game.view, along)).toBe(enemy);
  fireAssisted(game, toward(game, barrel));
  expect([game.world.props.includes(barrel), lost(enemy) > 0]).toEqual([false, true]);
});

test('a lob goes over a barrel to the enemy behind it', () => {
  const game = range({ weapon: 'mineLayer' });
  game.prop('barrel', 0, 3);
  const enemy = game.dummy(0, 8);
  expect(findAssistTarget(game.view, NORTH)).toBe(enemy);
});
