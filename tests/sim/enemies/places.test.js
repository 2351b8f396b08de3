import { expect, test } from 'vitest';
import { Audit } from '../../../src/cli/balance/audit';
import { CONTENT } from '../../../src/sim/content/content';
import { idleCommand } from '../../../src/sim/core/command';
import { distance, distanceToSegment, pointAt } from '../../../src/sim/core/math/vector';
import { disposeGamesAfterEach, fireAt, lost, range, yard } from '../../support/game';

disposeGamesAfterEach();

const OWN = Object.keys(CONTENT.enemies).filter((id) => CONTENT.enemies[id].recruit?.place);

/** A mech that cannot die, and one enemy that cannot either, `metres` north of it. */
function facing(kind, metres) {
  const game = range({ invulnerable: true });
  const enemy = Object.assign(game.spawn(kind, 0, metres), { hp: 1e6, hpMax: 1e6, poise: null });
  return [game, enemy];
}

test('each place has four enemies of its own, each in a squad with another kind', () => {
  expect(CONTENT.places.map(({ id }) => OWN.filter((kind) => CONTENT.enemies[kind].recruit.place === id).length)).toEqual([
    4, 4, 4,
  ]);
  expect(OWN.filter((kind) => !CONTENT.squads.some((squad) => squad.includes(kind) && new Set(squad).size > 1))).toEqual([]);
});

test.each(OWN)('a %s hurts a mech that stands still, after a warning and within its mark', (kind) => {
  const [game] = facing(kind, 7);
  const audit = new Audit();
  game.until((world) => audit.observe(world) ?? world.roomTick === 1200);
  expect([game.of('playerHit').length > 0, Object.values(audit.faults)]).toEqual([true, [0, 0, 0, 0]]);
});

test("a winch's hook drags the mech toward it", () => {
  const [game, winch] = facing('winch', 8);
  game.until(() => game.of('playerHit').length > 0);
  const { x, z } = winch;
  const before = distance({ x, z }, game.world.player);
  expect(before - distance({ x, z }, game.run(40).world.player)).toBeGreaterThan(3);
});

test('a hermit takes a fifth of the damage until it opens to fire', () => {
  const [game, hermit] = facing('hermit', 7);
  const shares = ['move', 'windup'].map((state) => game.until(() => hermit.state === state).run(1) && hermit.damageTaken);
  expect(shares).toEqual([0.2, 1]);
});

test("a skimmer's bombs lie in a line through the mech", () => {
  const [game] = facing('skimmer', 6);
  const [first, ...rest] = game.until(({ hazards }) => hazards.length >= 4).world.hazards;
  const along = pointAt({}, first, rest[0]);
  expect(Math.max(...[...rest, game.world.player].map((place) => distanceToSegment(place, first, along, 20)))).toBeLessThan(0.01);
});

test("a trawler has four mines, and a shot one hurts the trawler's side", () => {
  const [game] = facing('trawler', 7);
  expect(game.run(1800).of('attack', { attack: 'layMine' })).toHaveLength(4);
  const other = range();
  const dummy = other.dummy(7, 1);
  other.prop('seaMine', 6, 0);
  expect([
    other.run(20, fireAt(6, 0)).run(60).of('unitHit', { source: 'seaMine', unit: dummy.id }).length,
    other.of('playerHit'),
  ]).toEqual([1, []]);
});

test("a stoker's flame stops short of 7 m, and its tank hurts its friends", () => {
  const game = range();
  const [stoker, friend] = [game.dummy(6, 0, 'stoker'), game.dummy(7.5, 0)];
  stoker.hp = 0;
  game.run(70);
  expect([stoker.attacks[0].reach + stoker.radius < 7, lost(friend), game.of('playerHit')]).toEqual([true, 70, []]);
});

test("a ladle's pool stays after its blast", () => {
  const [game] = facing('ladle', 8);
  expect(
    game.until(({ hazards }) => hazards.some(({ kind }) => kind === 'molten')).run(400).world.hazards.length,
  ).toBeGreaterThan(1);
});

test('a bull that misses is stunned by the wall', () => {
  const [game, bull] = facing('bull', 5);
  game.until(() => bull.state === 'windup').run(40, { moveX: 16 });
  expect(game.until(() => bull.state === 'stunned', {}, 120).of('playerHit')).toEqual([]);
});

test("a tamper's ring has no gap within 6 m, and a dash passes it", () => {
  const hits = (boost) => {
    const [game, tamper] = facing('tamper', 5);
    game.until(({ shots }) => shots.count > 0 && distance(shots.at(0), tamper) > distance(tamper, game.world.player) - 1.8);
    const { x, z } = pointAt({}, game.world.player, tamper);
    return game
      .run(14, { moveX: Math.round(x * 16), moveZ: Math.round(z * 16), boost })
      .run(30)
      .of('playerHit').length;
  };
  expect([hits(false) > 0, hits(true)]).toEqual([true, 0]);
});

test('a wraith cannot be hit while it is away, and comes back on its mark', () => {
  const [game, wraith] = facing('wraith', 8);
  const { x, z } = game.until(({ hazards }) => hazards.length > 0).world.hazards[0];
  expect(wraith.hidden).toBe(true);
  game.run(40, { moveX: 16 }).until(() => !wraith.hidden);
  expect([distance(wraith, { x, z }) < 0.3, game.run(5).of('playerHit')]).toEqual([true, []]);
});

test('a wraith that leaves from against an edge comes back on its mark beyond it', () => {
  const game = yard(['o'.repeat(19)], { invulnerable: true });
  game.place(game.world.player, 0, -6);
  const wraith = game.spawn('wraith', 0, 1.4);
  game.until(() => {
    wraith.push.z = -3;
    return game.world.hazards.length > 0;
  });
  const { x, z } = game.world.hazards[0];
  game.until(() => !wraith.hidden);
  expect([z < -1, distance(wraith, { x, z }) < 0.3]).toEqual([true, true]);
});

test("cover stops a prism's beam", () => {
  const game = yard(['=====']);
  game.place(game.world.player, 0, 3);
  const prism = game.spawn('prism', 0, 8);
  game.until(() => prism.state === 'windup' && prism.timer < 10).place(game.world.player, 0, -2);
  expect([game.run(110).of('attack', { source: 'prism' }).length, game.of('playerHit')]).toEqual([1, []]);
});

test("a warden's allies take nothing until it falls, and it wards no warden", () => {
  const game = range({ invulnerable: true });
  const ally = game.dummy(6, 0);
  const wardens = [2, -2].map((z) => game.spawn('warden', 8, z));
  game.until(() => ally.status('phased')).run(30, fireAt(6, 0));
  expect([lost(ally), wardens.map(({ statuses }) => statuses)]).toEqual([0, [[], []]]);
  for (const warden of wardens) warden.hp = 0;
  expect(lost(game.run(120, fireAt(6, 0)) && ally)).toBeGreaterThan(0);
});

test('a mirror answers held fire with one shot, and more with each hit on it', () => {
  const answer = (fire) => {
    const [game, mirror] = facing('mirror', 6);
    game.until(() => mirror.state === 'windup');
    game.until(
      () => mirror.state === 'attack',
      () => ({ ...idleCommand(), ...fireAt(mirror.x, mirror.z), fire }),
    );
    return [game.of('attack', { source: 'mirror' })[0].count, lost(mirror)];
  };
  const [[quiet], [loud, dealt]] = [answer(false), answer(true)];
  expect([quiet, loud > 4, dealt]).toEqual([1, true, 0]);
});
