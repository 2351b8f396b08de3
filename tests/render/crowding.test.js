import { describe, expect, test } from 'vitest';
import { blastLookOf } from '../../assets/looks/blasts';
import { ENEMY_MODELS } from '../../assets/looks/enemies/models';
import { createBot } from '../../src/bots/bot';
import { BLASTS } from '../../src/render/effects/blastKinds';
import { Effects } from '../../src/render/effects/effects';
import { KINDS } from '../../src/render/effects/kinds';
import { REACTIONS } from '../../src/render/effects/reactions';
import { SHOT_HEIGHT } from '../../src/render/frame';
import { SHAPE_NAMES } from '../../src/render/materials/spriteShapes';
import { Skeleton } from '../../src/render/models/skeleton';
import { drawFields } from '../../src/render/views/fieldView';
import { SHOT_MARKS } from '../../src/render/views/shotMarks';
import { drawShots, SHOT_LOOKS } from '../../src/render/views/shotView';
import { drawTelegraphs } from '../../src/render/views/telegraphs';
import { CATALOG } from '../../src/sim/catalog';
import { TICK_SECONDS } from '../../src/sim/core/math/scalar';
import { distance } from '../../src/sim/core/math/vector';
import { addHazard } from '../../src/sim/systems/combat/hazards';
import { disposeGamesAfterEach, fireAt, range, start } from '../support/game';
import { unseen } from '../support/unseen';

disposeGamesAfterEach();

const VOLLEY = ['splitBarrel', 'bulletStorm', 'echo'];

/** What `draw` stamps among the effects in one style. */
function stamped(view, style, draw, seconds = 0) {
  const stamps = [];
  const effects = { pen: {}, stamp: (each) => each === style && stamps.push({ ...effects.pen }) };
  draw({ view, blend: 1, seconds, effects, decals: unseen, hostileShots: unseen });
  return stamps;
}

describe('blasts', () => {
  /** Fires at a dummy for 5 s, and gives each tick's blasts and the rings that show. */
  function bombard(weapon, upgrades) {
    const game = range({ weapon, upgrades });
    const view = game.world;
    const effects = new Effects(null);
    game.dummy(8, 0);
    return Array.from({ length: 300 }, () => {
      game.run(1, fireAt(8, 0));
      effects.advance(TICK_SECONDS);
      const blasts = game.events.filter(({ type }) => type === 'blast');
      for (const blast of blasts) REACTIONS.blast(blast, { view, effects });
      const [bright, faint] = [BLASTS[blastLookOf({ source: weapon })].ring, KINDS.faintShock].map(({ style }) =>
        stamped(view, style, (frame) => effects.air.draw(frame, null), effects.air.now),
      );
      return { blasts, bright, faint };
    });
  }

  test.each(['rocketPod', 'gravityMortar'])('a volley of the %s draws no ring on top of another like it', (weapon) => {
    const ticks = bombard(weapon, VOLLEY);
    const radius = Math.min(...ticks.flatMap(({ blasts }) => blasts.map((blast) => blast.radius)));
    const piled = (rings) => rings.some((a) => rings.some((b) => a !== b && distance(a, b) < radius / 2));
    expect(ticks.some(({ blasts }) => piled(blasts))).toBe(true);
    expect(ticks.filter(({ bright, faint }) => piled(bright) || piled(faint)).length).toBe(0);
  });

  test('every blast of a volley has a ring within its reach', () => {
    const ticks = bombard('rocketPod', VOLLEY);
    const shown = ticks.flatMap(({ blasts, bright, faint }) =>
      blasts.map((blast) => [...bright, ...faint].some((ring) => distance(ring, blast) < blast.radius)),
    );
    expect(new Set(shown)).toEqual(new Set([true]));
  });

  test("a hostile blast has its fireball even when the player's have used up their glare", () => {
    const [view, effects] = [range().world, new Effects(null)];
    const sources = ['rocketPod', 'chainReaction', 'decoy', 'backdraft', 'mortar'];
    for (const [i, source] of sources.entries()) REACTIONS.blast({ x: i * 4, z: 0, radius: 2, source }, { view, effects });
    expect(sources.filter((_, i) => !effects.air.isNear(KINDS.fireball, { x: i * 4, z: 0 }, 1))).toEqual(['backdraft']);
  });

  test('lone blasts on one spot are all bright', () => {
    const ticks = bombard('gravityMortar', []).filter(({ blasts }) => blasts.length > 0);
    expect(ticks.length).toBeGreaterThan(1);
    expect(ticks.map(({ bright, faint }) => [bright.length, faint.length])).toEqual(ticks.map(() => [1, 0]));
  });
});

test.each([
  ['needler', 'needle'],
  ['harpoon', 'harpoon'],
  ['discThrower', 'disc'],
])("BIG BORE widens the %s's shot, which keeps its tail and a round head", (weapon, look) => {
  const [plain, wide] = [[], ['bigBore']].map((upgrades) => {
    const { world } = range({ weapon, upgrades }).until(({ shots }) => shots.count > 0, fireAt(8, 0));
    return stamped(world, SHOT_LOOKS[look].style, (frame) => drawShots(frame, null, unseen))[0];
  });
  expect(wide.halfWidth).toBeGreaterThan(plain.halfWidth);
  expect(wide.halfLength - wide.halfWidth).toBeCloseTo(SHOT_LOOKS[look].halfLength - SHOT_LOOKS[look].halfWidth);
});

test("the flamer's fire leaves the muzzle, and sinks under the lowest enemy's back within 3 m", () => {
  const { world } = range({ weapon: 'flamer' }).run(60, fireAt(8, 0));
  const flames = stamped(world, SHOT_LOOKS.flame.style, (frame) => drawShots(frame, null, { pen: {}, shine() {} }));
  const heightsOf = (isFar) => flames.filter((flame) => distance(flame, world.player) > 3 === isFar).map(({ y }) => y);
  const topOf = (model) =>
    Math.max(
      ...new Skeleton(model)
        .atRest()
        .flat()
        .flatMap(({ rings }) => rings.flat().map(({ y }) => y)),
    );
  expect(Math.max(...heightsOf(false))).toBe(SHOT_HEIGHT);
  expect(heightsOf(true).length).toBeGreaterThan(2);
  expect(Math.max(...heightsOf(true))).toBeLessThan(Math.min(...Object.values(ENEMY_MODELS).map(topOf)) / 2);
});

test.each(['seekerSwarm', 'flak', 'flamer'])(
  'no shot of the %s is drawn as darkness when a trick shot outruns its range',
  (weapon) => {
    const game = start({
      boss: 'kiln',
      invulnerable: true,
      give: [weapon, 'ricochet', 'farShot', 'longBarrel', 'bulletStorm', 'tailGun'],
    });
    const bot = createBot('regular');
    const { style } = SHOT_LOOKS[CATALOG.weapons[weapon].shot.look];
    const outruns = ({ shots }) =>
      Array.from({ length: shots.count }, (_, i) => shots.at(i)).some((shot) => !shot.spent && shot.rangeLeft > shot.range * 1.1);
    const stamps = stamped(game.until(outruns, bot, 5000).world, style, (frame) =>
      drawShots({ ...frame, telegraphs: unseen }, null, unseen),
    );
    expect(stamps).not.toEqual([]);
    expect(stamps.filter(({ alpha, progress = 0 }) => alpha < 0 || progress < 0)).toEqual([]);
  },
);

test('BLUE FLAME turns the flames blue', () => {
  const huesWith = (upgrades) => {
    const hues = new Set();
    const effects = { pen: {}, stamp: ({ red, blue }) => hues.add(blue > red ? 'blue' : 'orange') };
    drawShots({ view: range({ weapon: 'flamer', upgrades }).run(30, fireAt(8, 0)).world, blend: 1, effects }, null, unseen);
    return [...hues];
  };
  expect([huesWith([]), huesWith(['runningHot'])]).toEqual([['orange'], ['blue']]);
});

test('the halves of a forked shot are drawn in full where they are, as they left no muzzle', () => {
  const game = range({ upgrades: ['forkRounds'] });
  game.dummy(9, 0);
  game.run(1, fireAt(9, 0)).until(({ shots }) => shots.count > 1);
  const { shots } = game.run(1).world;
  const stamps = stamped(game.world, SHOT_LOOKS.tracer.style, (frame) => drawShots(frame, null, unseen));
  const heads = stamps.map(({ x, z, alongX, alongZ, halfLength, halfWidth }) => ({
    x: x + alongX * (halfLength - halfWidth),
    z: z + alongZ * (halfLength - halfWidth),
  }));
  expect(heads.map((head, i) => distance(head, shots.at(i)))).toEqual([expect.closeTo(0), expect.closeTo(0)]);
  expect(stamps.map(({ alpha }) => alpha)).toEqual([1, 1]);
});

test("a drone's shot is drawn in full from the start", () => {
  const game = range({ upgrades: ['wingman'] });
  game.dummy(9, 0);
  const { world } = game.until(({ shots }) => shots.count > 0);
  const [{ alpha }] = stamped(world, SHOT_LOOKS.tracer.style, (frame) => drawShots(frame, null, unseen));
  expect(alpha).toBe(1);
});

test('every shot and every mark on one dims in a crowd', () => {
  expect(Object.entries({ ...SHOT_LOOKS, ...SHOT_MARKS }).filter(([, { style }]) => style.glare === 0)).toEqual([]);
});

describe('wells', () => {
  /** The most wells that show at once in 5 s of fire. */
  function wells(upgrades) {
    const game = range({ weapon: 'gravityMortar', upgrades });
    const ticks = Array.from({ length: 300 }, () => {
      const drawn = [];
      const decals = { disc: (_style, { radius }, _height, _size, alpha) => drawn.push({ area: Math.PI * radius ** 2, alpha }) };
      drawFields({ view: game.run(1, fireAt(8, 0)).world, decals, effects: unseen, seconds: 0 }, unseen);
      return drawn;
    });
    return ticks.reduce((most, drawn) => (drawn.length > most.length ? drawn : most));
  }

  test('a lone one is at full strength', () => {
    expect(wells([]).map(({ alpha }) => alpha)).toEqual([1]);
  });

  test("a volley's fade until they hide as much floor as 80 m² would", () => {
    expect(wells(VOLLEY).reduce((sum, { area, alpha }) => sum + area * alpha, 0)).toBeCloseTo(80);
  });
});

test("a hostile pool's rim is drawn among the effects, which would bury one on the floor", () => {
  const { world } = range();
  addHazard(world, { x: 4, z: 1 }, { kind: 'molten', radius: 2, ticks: 60, hostile: true });
  const discs = [];
  const effects = { disc: ({ shape, glare }, { x, z }) => discs.push([SHAPE_NAMES[shape], glare, x, z]) };
  drawTelegraphs({ view: world, seconds: 0, effects, decals: unseen, telegraphs: unseen }, unseen);
  expect(discs).toEqual([['rim', 0, 4, 1]]);
});

test.each([
  [false, [1, 2]],
  [true, [0, 0]],
])("with reduced motion %s, a fire's flames at 1 s and 2 s are those of %j", (reducedMotion, moments) => {
  const { world } = range();
  addHazard(world, { x: 4, z: 1 }, { kind: 'fire', radius: 2, ticks: 60 });
  const shown = [];
  const effects = { strip: (...call) => shown.push(call.at(-1)) };
  for (const seconds of [1, 2]) drawFields({ view: world, seconds, effects, reducedMotion }, unseen);
  expect(shown).toEqual(moments);
});
