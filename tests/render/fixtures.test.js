import { expect, test } from 'vitest';
import { FixtureView } from '../../src/render/views/fixtureView';
import { disposeGamesAfterEach, fireAt, yard } from '../support/game';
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
  new FixtureView(makeRig, unseen).draw(frame, null);
  expect(barrel.hp).toBeLessThan(-barrel.definition.hp);
  expect(burns).toEqual([0.6]);
});
