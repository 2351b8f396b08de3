import { expect, test } from 'vitest';
import { Effects } from '../../src/render/effects/effects';
import { REACTIONS } from '../../src/render/effects/reactions';
import { Skeleton } from '../../src/render/models/skeleton';
import { EnemyPainter } from '../../src/render/views/enemies';
import { CATALOG } from '../../src/sim/catalog';
import { disposeGamesAfterEach, range } from '../support/game';
import { unseen } from '../support/unseen';

disposeGamesAfterEach();

const TRAITS = Object.keys(CATALOG.elites);

function gunner(trait) {
  const game = range();
  const enemy = game.spawn('gunner', 8, 0, trait);
  game.until(() => enemy.state !== 'arriving');
  const drawn = { packs: [], rings: [] };
  const makeRig = (name, model) => ({
    skeleton: new Skeleton(model),
    draw: ({ scale }) => Object.assign(drawn, { scale }),
    ride: () => drawn.packs.push(name),
  });
  const effects = new Effects(null);
  const enemies = new EnemyPainter(makeRig, effects);
  const decals = {
    pen: {},
    stamp() {},
    disc: ({ shape }, _at, _y, _radius, _alpha, clock) => drawn.rings.push({ shape, clock }),
  };
  const draw = (more) =>
    enemies.draw({ view: game.world, blend: 1, seconds: 0, elapsed: 0, decals, telegraphs: unseen, ...more });
  draw();
  return { game, enemy, effects, enemies, drawn, draw };
}

test('each trait has a pack and a ring of its own shape, and a plain machine has neither', () => {
  const all = TRAITS.map((trait) => gunner(trait).drawn);
  expect(all.map(({ packs }) => packs)).toEqual(TRAITS.map((trait) => [`${trait} pack`]));
  expect(new Set(all.map(({ rings }) => rings[0].shape)).size).toBe(TRAITS.length);
  expect(gunner(null).drawn).toMatchObject({ packs: [], rings: [] });
});

test("a swift elite's ring runs, but not under reduced motion", () => {
  const { drawn, draw } = gunner('swift');
  draw({ seconds: 1 });
  draw({ seconds: 1, reducedMotion: true });
  expect(drawn.rings.map(({ clock }) => clock)).toEqual([0, 2, 0]);
});

test.each([null, 'bulwark'])('the wreck of a machine (trait %s) is as large as it stood', (trait) => {
  const { game, enemy, effects, enemies, drawn } = gunner(trait);
  const wrecks = [];
  effects.wrecks.add = (_rig, { scale }) => wrecks.push(scale);
  enemy.hp = 0;
  REACTIONS.enemyKilled(game.run(1).of('enemyKilled')[0], { view: game.world, effects, enemies });
  expect(wrecks).toEqual([drawn.scale]);
});
