import { expect, test } from 'vitest';
import { emitAmbience } from '../../src/render/effects/ambience';
import { KINDS } from '../../src/render/effects/kinds';
import { SHAPE_NAMES } from '../../src/render/materials/spriteShapes';
import { Skeleton } from '../../src/render/models/skeleton';
import { EnemyPainter } from '../../src/render/views/enemies';
import { drawFields } from '../../src/render/views/fieldView';
import { MechPainter } from '../../src/render/views/mechView';
import { NO_CAUSE } from '../../src/sim/core/hit';
import { distance, NORTH } from '../../src/sim/core/math/vector';
import { stagger } from '../../src/sim/systems/combat/stagger';
import { inflict } from '../../src/sim/systems/combat/statuses';
import { disposeGamesAfterEach, fireAt, range, start } from '../support/game';
import { unseen } from '../support/unseen';

disposeGamesAfterEach();

const duel = () => start({ seed: 'a', room: 8, objective: 'duel' }).until(({ rival }) => rival).world;
const bossFight = () => start({ seed: 'a', boss: 'TURRET' }).world;

/** The shapes on the floor under a fighter, and the tints of all that is drawn there. */
function lookAt(world, fighter) {
  const seen = { shapes: [], tints: [] };
  const isThere = (place) => distance(place, fighter) < 0.01;
  const makeRig = (_name, model) => ({
    skeleton: new Skeleton(model),
    draw: (pose) => isThere(pose) && seen.tints.push([pose.red, pose.green, pose.blue]),
  });
  const effects = { lights: unseen, air: unseen };
  const decals = { ...unseen, disc: ({ shape }, place) => isThere(place) && seen.shapes.push(SHAPE_NAMES[shape]) };
  const frame = { view: world, blend: 1, seconds: 0, elapsed: 0, up: NORTH, decals, effects: unseen, telegraphs: unseen };
  new EnemyPainter(makeRig, effects).draw(frame);
  new MechPainter(makeRig, {}, effects).draw(frame, 'factory');
  return seen;
}

test.each([
  ['slowed', 'boss', 'frost', bossFight],
  ['slowed', 'rival', 'frost', duel],
  ['slowed', 'player', 'frost', duel],
  ['spotted', 'boss', 'reticle', bossFight],
  ['spotted', 'rival', 'reticle', duel],
])('a %s %s stands on a %s mark, and keeps its colours', (status, who, shape, enter) => {
  const world = enter();
  const before = lookAt(world, world[who]);
  inflict(world, world[who], status, 0.3, NO_CAUSE);
  const after = lookAt(world, world[who]);
  expect(after.shapes.filter((each) => !before.shapes.includes(each))).toEqual([shape]);
  expect(after.tints[0]).toEqual([0, 0, 0]);
});

test('a rival shows flames while it burns and smoke under half health, until it is dead', () => {
  const world = duel();
  const { rival } = world;
  const emitted = () => {
    const kinds = new Set();
    const air = { ...unseen, emit: (kind, from) => distance(from, rival) === 0 && kinds.add(kind) };
    for (const roomTick of [6, 12]) emitAmbience({ view: { ...world, roomTick }, effects: { air } });
    return kinds;
  };
  expect(emitted()).toEqual(new Set());
  inflict(world, rival, 'burning', 5, NO_CAUSE);
  rival.hp = rival.hpMax / 3;
  expect(emitted()).toEqual(new Set([KINDS.ember, KINDS.smoke]));
  rival.hp = 0;
  expect(emitted()).toEqual(new Set());
});

/** What the painters draw of a shape in a layer, as each call's arguments. */
function drawn(world, layer, shape) {
  const calls = [];
  const note = (...call) => SHAPE_NAMES[call[0].shape] === shape && calls.push(call);
  const makeRig = (_name, model) => ({ skeleton: new Skeleton(model), draw() {} });
  const layers = {
    decals: unseen,
    effects: unseen,
    telegraphs: unseen,
    [layer]: { ...unseen, disc: note, strip: note, stamp: note },
  };
  const frame = { view: world, blend: 1, seconds: 0, elapsed: 0, up: { x: 0, z: 1 }, right: { x: 1, z: 0 }, ...layers };
  new EnemyPainter(makeRig, { lights: unseen, air: unseen }).draw(frame);
  new MechPainter(makeRig, {}, { lights: unseen, air: unseen }).draw(frame, 'factory');
  return calls;
}

function using(system) {
  const game = start({ seed: 'a', boss: 'TURRET', system, invulnerable: true });
  game.until(({ boss }) => boss.state !== 'arriving').mech.charge = 1;
  return game;
}

test.each([
  ['barrier', 3.5],
  ['decoy', 5],
  ['sentry', 10],
  ['overdrive', 5],
])("the arc under the mech runs down over the %s's %s s", (system, span) => {
  const game = using(system);
  const shares = () => drawn(game.world, 'telegraphs', 'timer').map((call) => call[5]);
  expect(shares()).toEqual([]);
  game.choose('system').run(span * 30);
  expect(shares()).toEqual([expect.closeTo(0.5, 1)]);
  game.run(span * 30);
  expect(shares()).toEqual([]);
});

test.each(['pulse', 'salvo'])('%s acts at once, and has no arc', (system) => {
  const game = using(system).choose('system');
  expect([game.of('systemUsed').length, drawn(game.world, 'telegraphs', 'timer')]).toEqual([1, []]);
});

test("the barrier's bubble and its arc end within a tick of each other", () => {
  const game = using('barrier').choose('system');
  const ticks = Array.from({ length: 240 }, () => [
    drawn(game.run(1).world, 'effects', 'bubble').length,
    drawn(game.world, 'telegraphs', 'timer').length,
  ]);
  const [bubble, arc] = [0, 1].map((which) => ticks.filter((shown) => shown[which]).length);
  expect(bubble).toBeGreaterThan(200);
  expect(Math.abs(bubble - arc)).toBeLessThanOrEqual(1);
});

test.each([1, 5])('a level-%i needler shows each needle in its target, until the sixth sets them off', (level) => {
  const game = range({ mech: { weapons: [{ id: 'needler', level }] } });
  game.dummy(6, 0);
  const counts = Array.from({ length: 90 }, () => drawn(game.run(1, fireAt(6, 0)).world, 'effects', 'streak').length);
  expect(counts.filter((count, i) => count !== counts[i - 1]).slice(0, 8)).toEqual([0, 1, 2, 3, 4, 5, 0, 1]);
});

test('only a mech with a sun core has a ring, a little wider than the 5 m that burn', () => {
  const ringsOf = (upgrades) => {
    const radii = [];
    const decals = { disc: (_style, _place, _height, radius) => radii.push(radius) };
    drawFields({ view: range({ upgrades }).world, blend: 1, seconds: 0, decals }, unseen);
    return radii;
  };
  expect([ringsOf([]), ringsOf(['sunCore'])]).toEqual([[], [expect.closeTo(5.4, 1)]]);
});

test("a damaged enemy's bar is drawn over every effect, its own smoke too", () => {
  const game = range();
  game.dummy(6, 0).hp /= 3;
  expect(['effects', 'telegraphs'].map((layer) => drawn(game.world, layer, 'bar').length)).toEqual([0, 1]);
});

test("MELTDOWN's arc fills as the trigger is held, is full before the mech is hurt, and empties when it is let go", () => {
  const game = range({ upgrades: ['meltdown'] });
  const shares = () => drawn(game.world, 'telegraphs', 'timer').map((call) => call[5]);
  game.dummy(6, 0);
  const { armor } = game.run(150, fireAt(6, 0)).mech;
  expect(shares()).toEqual([expect.closeTo(0.5)]);
  game.run(150, fireAt(6, 0));
  expect([shares(), game.mech.armor]).toEqual([[1], armor]);
  expect(game.run(30, fireAt(6, 0)).mech.armor).toBeLessThan(armor);
  game.run(1);
  expect(shares()).toEqual([]);
});

test('a mech without MELTDOWN has no arc of heat', () => {
  const game = range();
  game.dummy(6, 0);
  expect(drawn(game.run(150, fireAt(6, 0)).world, 'telegraphs', 'timer')).toEqual([]);
});

test('cracks show on an enemy, and spread with each of the three that FAULT LINES gives', () => {
  const game = range({ upgrades: ['faultLines'] });
  const dummy = game.shaky(6, 0);
  const sizes = [0, 1, 2, 3].map(() => {
    const [size = 0] = drawn(game.world, 'effects', 'cracks').map((call) => call[3]);
    stagger(game.until(() => !dummy.reeling).world, dummy.poise, game.world.player);
    return size;
  });
  expect(sizes[0]).toBe(0);
  expect(sizes.slice(1).map((size, i) => size > sizes[i])).toEqual([true, true, true]);
});

test.each([
  ['stoker', true],
  ['gunner', false],
])("whether a %s's shots trail fire is %s", (kind, burns) => {
  const game = range({ invulnerable: true });
  const kinds = [];
  game.spawn(kind, 5, 0);
  game.until(({ shots, roomTick }) => shots.count > 0 && roomTick % 6 === 2);
  emitAmbience({ view: game.world, effects: { air: { emit: (each) => kinds.push(each) } } });
  expect(kinds).toEqual(burns ? Array(game.world.shots.count).fill(KINDS.blown) : []);
});
