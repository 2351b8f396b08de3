import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Scene } from '@babylonjs/core/scene';
import { expect, test } from 'vitest';
import { playfieldOf } from '../../src/app/playfield';
import { createBot } from '../../src/bots/bot';
import { Stick } from '../../src/input/stick';
import { RoomCamera } from '../../src/render/camera';
import { SHOT_HEIGHT } from '../../src/render/frame';
import { NO_CAUSE } from '../../src/sim/core/hit';
import { addHazard } from '../../src/sim/systems/combat/hazards';
import { dropPickup } from '../../src/sim/systems/rooms/pickups';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { exitSigns } from '../../src/ui/hud/exitSigns';
import { SeeThrough } from '../../src/ui/hud/seeThrough';
import { isStick, touchWidgets } from '../../src/ui/hud/touch';
import { overlaps } from '../../src/ui/layout';
import { rect } from '../../src/ui/toolkit/widget';
import { disposeGamesAfterEach, fireAt, range, seeds, start } from '../support/game';
import { hostileShots, incoming, shotsOf } from '../support/promises';
import { plainLayout } from '../support/screen';

disposeGamesAfterEach();

const scene = new Scene(new NullEngine());
/** A screen on which the core system's button stands well inside the floor. */
const TABLET = [1024, 768];

function layer(widgets = []) {
  const fade = (hides) => {
    self.faint = self.widgets.filter(hides);
  };
  const self = { widgets, faint: [], fadeEach: fade, fadeAll: fade };
  return self;
}

/** The touch controls of one screen, over a game seen by the real camera. */
function screenOver(game, width, height, settings = {}) {
  const layout = plainLayout(width, height);
  const { zoom } = layout;
  const camera = new RoomCamera(scene);
  camera.fit(playfieldOf(layout), game.view.room);
  const sticks = { moveStick: new Stick(), aimStick: new Stick() };
  const touch = layer(touchWidgets(layout, { ...DEFAULT_SETTINGS, ...settings }, sticks, game.view, null, {}));
  const locate = (out, point) => camera.toFloor(out, point, SHOT_HEIGHT);
  const labels = layer();
  const project = (point, above) => camera.toScreen(point, above);
  const signs = layer(exitSigns(layout, game.view, project, [layout.bars, layout.status]));
  const layers = { touch, labels, signs, boss: layer(), lesson: layer() };
  const seeThrough = new SeeThrough({ layout, layers }, project, locate);
  return {
    signs,
    faintSignsIn(view) {
      seeThrough.update(view);
      return signs.faint.map(({ name }) => name);
    },
    faintIn(view) {
      seeThrough.update(view);
      return touch.faint.map(({ name }) => name);
    },
    /** Labels of one name, each over a place. */
    showLabels(...places) {
      labels.widgets = places.map((place) => {
        const { x, y } = camera.toScreen(place, SHOT_HEIGHT);
        return { name: 'label', ...rect(x / zoom - 28, y / zoom - 11, 56, 22) };
      });
    },
    faintLabelsIn(view) {
      seeThrough.update(view);
      return labels.widgets.map((label) => labels.faint.includes(label));
    },
    controlsOver(shot) {
      const { x, y } = camera.toScreen(shot, SHOT_HEIGHT);
      return touch.widgets.filter((widget) => overlaps(widget, { x: x / zoom, y: y / zoom, width: 0, height: 0 }));
    },
    /** Each button that stands over one of these things, and whether it is solid. */
    buttonsOver(things, view) {
      const faint = this.faintIn(view);
      const buttons = things.flatMap(this.controlsOver).filter((widget) => !isStick(widget));
      return buttons.map(({ name }) => ({ name, tick: view.run.tick, solid: !faint.includes(name) }));
    },
    placeBehind(name) {
      const { x, y, width, height } = [...touch.widgets, ...signs.widgets].find((widget) => widget.name === name);
      return locate({}, { x: (x + width / 2) * zoom, y: (y + height / 2) * zoom });
    },
  };
}

test.each([
  [844, 390, false],
  [844, 390, true],
  [915, 412, false],
  [568, 320, false],
])("at %i × %i, left-handed %s, the middle of the core system's button is off the floor", (width, height, leftHanded) => {
  for (const seed of seeds(6)) {
    const game = start({ seed, room: 6 });
    const { x } = screenOver(game, width, height, { leftHanded }).placeBehind('system');
    expect(Math.abs(x)).toBeGreaterThan(game.view.room.width / 2);
  }
});

test.each([
  [844, 390, false],
  [667, 375, false],
  [568, 320, true],
  [320, 568, false],
  [1024, 768, true],
])('at %i × %i, left-handed %s, no button is solid over a shot of a boss', (width, height, leftHanded) => {
  const crossings = [];
  for (const boss of ['kiln', 'panopticon', 'legion']) {
    const game = start({ boss, invulnerable: true });
    const screen = screenOver(game, width, height, { leftHanded });
    game.until((world) => world.boss).world.boss.hp *= 0.3;
    for (let tick = 0; tick < 1500; tick++) {
      game.run(1);
      // A shot that is born behind a button cannot be seen coming.
      const shots = hostileShots(game).filter(({ age }) => age > 4);
      crossings.push(...screen.buttonsOver(shots, game.view).map((button) => ({ boss, ...button })));
    }
  }
  expect(crossings.length).toBeGreaterThan(20);
  expect(crossings.filter(({ solid }) => solid)).toEqual([]);
});

test.each([
  [844, 390],
  [568, 320],
  [320, 568],
])('at %i × %i, no button is solid over the middle of a mark on the floor', (width, height) => {
  const game = range({ invulnerable: true });
  const screen = screenOver(game, width, height);
  const mortar = game.spawn('mortar', -12, 8);
  const { x, z } = screen.placeBehind('system');
  game.place(game.world.player, x, z);
  game.until(({ hazards }) => hazards.length > 0);
  mortar.hp = 0;
  game.place(game.world.player, 0, 0);
  const [mark] = game.world.hazards;
  expect(screen.controlsOver(mark).map(({ name }) => name)).toContain('system');
  const shown = faintTicks(game, screen, mark.ticksLeft - 1);
  expect(shown.filter((names) => !names.includes('system'))).toEqual([]);
  expect(faintTicks(game, screen, 60).at(-1)).toEqual([]);
});

function faintTicks(game, screen, ticks, input) {
  return Array.from({ length: ticks }, () => screen.faintIn(game.run(1, input).view));
}

test.each([
  [...TABLET, false],
  [568, 320, false],
  [667, 375, true],
])('at %i × %i, left-handed %s, no button is solid over an enemy or a spawn', (width, height, leftHanded) => {
  const crossings = [];
  for (const seed of seeds(6)) {
    const game = start({ seed, room: 6, objective: 'clear', invulnerable: true });
    const screen = screenOver(game, width, height, { leftHanded });
    const bot = createBot('regular', 1);
    const firstTicks = new Map();
    for (let tick = 0; tick < 1500 && game.world.phase !== 'reward'; tick++) {
      const { hostiles, spawnMarks } = game.run(1, bot).world;
      const things = [...hostiles, ...spawnMarks];
      for (const thing of things) if (!firstTicks.has(thing)) firstTicks.set(thing, tick);
      const settled = things.filter((thing) => tick - firstTicks.get(thing) >= 4);
      crossings.push(...screen.buttonsOver(settled, game.view).map((button) => ({ seed, ...button })));
    }
  }
  expect(crossings.length).toBeGreaterThan(20);
  expect(crossings.filter(({ solid }) => solid)).toEqual([]);
});

const pool = (hostile) => (game, place) =>
  addHazard(game.world, place, { kind: 'molten', radius: 1, ticks: 60, cause: NO_CAUSE, hostile });

test.each([
  ['an enemy', ['system'], (game, { x, z }) => game.dummy(x, z)],
  ['a spawn', ['system'], (game, place) => Object.assign(game.world.spawnMarks[0], place)],
  ['a hostile pool', ['system'], pool(true)],
  ['salvage', [], (game, place) => dropPickup(game.world, 'parts', 1, place)],
  ["the pilot's own pool", [], pool(false)],
  ['an enemy that cannot be seen', [], (game, { x, z }) => Object.assign(game.dummy(x, z), { hidden: true })],
])('%s behind a button makes %j faint, and leaves a label solid', (_, faint, put) => {
  const game = range();
  const screen = screenOver(game, ...TABLET);
  const place = screen.placeBehind('system');
  put(game, place);
  screen.showLabels(place);
  expect(screen.faintIn(game.view)).toEqual(faint);
  expect(screen.faintLabelsIn(game.view)).toEqual([false]);
});

test('one shot makes only its button faint, once, for about a second', () => {
  const game = range();
  const screen = screenOver(game, ...TABLET);
  const { x, z } = screen.placeBehind('system');
  incoming(game, x, z);
  const shown = faintTicks(game, screen, 120).map(String);
  expect(shown.filter((names, tick) => names !== shown[tick - 1])).toEqual(['system', '']);
  expect(shown.indexOf('')).toBeGreaterThanOrEqual(45);
  expect(shown.indexOf('')).toBeLessThan(70);
});

test("the mech's own shots make nothing faint", () => {
  const game = range();
  const screen = screenOver(game, ...TABLET);
  const { x, z } = screen.placeBehind('system');
  game.place(game.world.player, x - 6, z);
  const ticks = Array.from({ length: 90 }, () => ({
    faint: faintTicks(game, screen, 1, fireAt(1, 0)).flat(),
    crossed: shotsOf(game).flatMap(screen.controlsOver),
  }));
  expect(ticks.flatMap(({ faint }) => faint)).toEqual([]);
  expect(ticks.flatMap(({ crossed }) => crossed).length).toBeGreaterThan(20);
});

test('a new run forgets the shots of the last', () => {
  const game = range().run(300);
  const screen = screenOver(game, ...TABLET);
  const { x, z } = screen.placeBehind('system');
  incoming(game, x, z);
  expect(screen.faintIn(game.view)).toEqual(['system']);
  expect(screen.faintIn(range().view)).toEqual([]);
});

test('of two labels with one name, only the one that a shot reaches turns faint, and it does not blink', () => {
  const game = range();
  const screen = screenOver(game, 844, 390);
  screen.showLabels({ x: 6, z: 6 }, { x: 6, z: -6 });
  incoming(game, 14, 6);
  const shown = Array.from({ length: 120 }, () => String(screen.faintLabelsIn(game.run(1).view)));
  expect(shown.filter((faint, tick) => faint !== shown[tick - 1])).toEqual(['false,false', 'true,false']);
});

test('a label that appears over a shot is faint at once, and the next one elsewhere is solid', () => {
  const game = range();
  const screen = screenOver(game, 844, 390);
  screen.faintLabelsIn(incoming(game, 6, 6).view);
  screen.showLabels({ x: 6, z: 6 });
  expect(screen.faintLabelsIn(game.view)).toEqual([true]);
  screen.showLabels({ x: 6, z: -6 });
  expect(screen.faintLabelsIn(game.view)).toEqual([false]);
});

test("a label turns faint over a shell's mark, and not beside it", () => {
  const game = range({ invulnerable: true });
  const screen = screenOver(game, 844, 390);
  game.spawn('mortar', -12, 8);
  const [mark] = game.until(({ hazards }) => hazards.length > 0).world.hazards;
  game.place(game.world.player, 12, -8);
  screen.showLabels(mark, { x: mark.x, z: mark.z + 6 });
  expect(screen.faintLabelsIn(game.view)).toEqual([true, false]);
});

test('a label is faint only while the mech is behind it', () => {
  const game = range();
  const screen = screenOver(game, 844, 390);
  screen.showLabels({ x: 6, z: 6 });
  const faintAt = (x, z) => {
    game.place(game.world.player, x, z);
    return screen.faintLabelsIn(game.run(1).view)[0];
  };
  expect([faintAt(0, 0), faintAt(6, 6), faintAt(0, 0)]).toEqual([false, true, false]);
});

test.each(['kiln', 'panopticon', 'legion'])('no sign stands over the fight with %s', (boss) => {
  const game = start({ boss });
  expect(game.view.exits).toHaveLength(1);
  expect(screenOver(game, 844, 390).signs.widgets).toEqual([]);
});

test.each([
  ['an enemy', (game, { x, z }) => game.dummy(x, z)],
  ['the mech', (game, { x, z }) => game.place(game.world.player, x, z)],
])("in a fight, %s behind a door's sign makes that sign faint", (_, put) => {
  const game = start({ seed: 'signs', room: 6, objective: 'clear' });
  const screen = screenOver(game, 320, 568);
  expect(screen.faintSignsIn(game.view)).toEqual([]);
  put(game, screen.placeBehind('exit-1'));
  expect(screenOver(game, 320, 568).faintSignsIn(game.view)).toEqual(['exit-1']);
});

test('after the fight, a sign stays solid over the mech', () => {
  const game = start({ seed: 'signs', room: 6, objective: 'clear', invulnerable: true });
  const screen = screenOver(game, 320, 568);
  game.until(({ phase }) => phase === 'reward', createBot('expert', 1));
  const { x, z } = screen.placeBehind('exit-1');
  game.place(game.world.player, x, z);
  expect(screen.faintSignsIn(game.view)).toEqual([]);
});
