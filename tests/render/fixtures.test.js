import { expect, test } from 'vitest';
import { Effects } from '../../src/render/effects/effects';
import { REACTIONS } from '../../src/render/effects/reactions';
import { Rig } from '../../src/render/models/rig';
import { kitOf } from '../../src/render/room/roomView';
import { FixtureView } from '../../src/render/views/fixtureView';
import { CATALOG } from '../../src/sim/catalog';
import { disposeGamesAfterEach, fireAt, range, yard } from '../support/game';
import { unseen } from '../support/unseen';

disposeGamesAfterEach();

test('a barrel that takes many times its health is drawn no more burnt than one that takes all of it', () => {
  const game = yard(['.......', '.....b.', '.......'], { weapon: 'railgun' });
  const { player, props } = game.world;
  const [barrel] = props;
  const { world } = game.until(() => barrel.fuse > 0, fireAt(barrel.x - player.x, barrel.z - player.z));
  const burns = [];
  const makeRig = (name) => ({ draw: ({ burn }) => name === 'barrel' && burns.push(burn) });
  const frame = { view: world, blend: 1, seconds: 0, decals: unseen, effects: unseen };
  new FixtureView(makeRig, unseen, null).draw(frame);
  expect(barrel.hp).toBeLessThan(-barrel.definition.hp);
  expect(burns).toEqual([0.6]);
});

const PROPS = Object.keys(CATALOG.props).flatMap((kind) =>
  (kind === 'barricade' ? [1, 2, 3] : [1]).map((sector) => [kind, sector]),
);

test.each(PROPS)('a %s in sector %i needs no bones while whole, and breaks into pieces that are gone in 2 s', (kind, sector) => {
  const { view } = range({ sector });
  const effects = new Effects(null);
  const [drawn, taken] = [[], []];
  const bones = { floats: new Float32Array(1000), take: (count) => taken.push(count) && 0 };
  const makeRig = (name, model) =>
    Object.assign(new Rig(name, model, null, [], bones), { place: ({ red }) => drawn.push({ name, red }) });
  const fixtures = new FixtureView(makeRig, effects, { barricadeOf: (n) => makeRig('barricade', kitOf(n).barricade) });
  fixtures.rigOf({ kind }, view).draw({ tumble: 0, red: 0 });
  expect(taken).toEqual([]);
  REACTIONS.propBroken({ kind, x: 0, z: 0 }, { view, effects, fixtures });
  for (const age of [0, 2]) effects.brokenProps.draw({ seconds: effects.air.now + age });
  expect(drawn).toEqual(Array(2).fill({ name: kind, red: 0 }));
  expect(taken[0]).toBeGreaterThanOrEqual(3);
});
