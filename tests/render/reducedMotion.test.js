import { createHash } from 'node:crypto';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Scene } from '@babylonjs/core/scene';
import { expect, test, vi } from 'vitest';
import { Instances } from '../../src/render/instances';
import { BoneTexture } from '../../src/render/models/boneTexture';
import { Stage } from '../../src/render/stage';
import { CATALOG } from '../../src/sim/catalog';
import { addHazard } from '../../src/sim/systems/combat/hazards';
import { dropPickup } from '../../src/sim/systems/rooms/pickups';
import { disposeGamesAfterEach, range, start } from '../support/game';

disposeGamesAfterEach();
// The null engine has no context to upload to.
vi.spyOn(Instances.prototype, 'upload').mockReturnValue();
vi.spyOn(BoneTexture.prototype, 'flush').mockImplementation(function () {
  this.used = 0;
});

const SCENES = {
  'open doors': () => start().win().choose('card', 0).run(60),
  'a waiting console': () => start({ sector: 2 }).win().run(60),
  'a convoy': () => start({ sector: 3, room: 4, objective: 'convoy' }).run(240),
  'every enemy, stunned': () => {
    const game = range();
    for (const [i, kind] of Object.keys(CATALOG.enemies).entries()) game.dummy((i % 8) * 4 - 14, 8 - Math.floor(i / 8) * 4, kind);
    return game;
  },
  'pickups, fields and drones': () => {
    const game = range({ upgrades: Object.keys(CATALOG.upgrades) }).run(2);
    for (const kind of ['parts', 'repair']) dropPickup(game.world, kind, 5, { x: 12, z: 8 });
    for (const kind of ['fire', 'saw', 'well']) addHazard(game.world, { x: -8, z: 0 }, { kind, radius: 2, ticks: 60 });
    return game;
  },
  ...Object.fromEntries(Object.keys(CATALOG.bosses).map((boss) => [boss, () => start({ boss }).run(200)])),
};

test.each(Object.keys(SCENES))('under reduced motion, nothing moves for show in a room that stands still: %s', (name) => {
  const { world } = SCENES[name]();
  for (const unit of [...world.mechs, ...world.enemies]) Object.assign(unit.previous, { x: unit.x, z: unit.z });
  const stage = new Stage(new Scene(new NullEngine()), world);
  const pictureAfter = (seconds) => {
    stage.scenery.effects.advance(seconds);
    stage.draw(world, 1, false, null);
    const hash = createHash('sha1').update(stage.bones.floats);
    for (const { floats } of stage.inUse) hash.update(floats);
    return hash.digest('hex');
  };
  const moves = (reducedMotion) => {
    stage.options.reducedMotion = reducedMotion;
    // Legs come to rest and doors finish opening.
    for (let i = 0; i < 5; i++) pictureAfter(1);
    return pictureAfter(1) !== pictureAfter(0.37);
  };
  expect([false, true].map(moves)).toEqual([true, false]);
});
