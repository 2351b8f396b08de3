import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Scene } from '@babylonjs/core/scene';
import { expect, test, vi } from 'vitest';
import { Instances } from '../../src/render/instances';
import { BoneTexture } from '../../src/render/models/boneTexture';
import { Stage } from '../../src/render/stage';
import { disposeGamesAfterEach, fireAt, range, start } from '../support/game';

disposeGamesAfterEach();
// The null engine has no context to upload to.
vi.spyOn(Instances.prototype, 'upload').mockReturnValue();
vi.spyOn(BoneTexture.prototype, 'flush').mockReturnValue();

test('a flash and a falling machine stay in their own moment, when a still picture jumps to another', () => {
  const [before, after] = [start({ seed: 'a' }).world, start({ seed: 'b' }).world];
  const scene = new Scene(new NullEngine());
  const stage = new Stage(scene, before);
  const look = (view) => {
    stage.draw(view, 1, true, null);
    return { lights: stage.uniforms.mood.z, falling: scene.getMeshByName('skimmer').isVisible };
  };
  const [from, facing] = [before.player, before.player.facing];
  before.events.push({ type: 'fell', kind: 'skimmer', x: 0, z: 0, from, facing }, { type: 'closeCall', x: 0, z: 0 });
  stage.tick(before, true);
  expect(look(before)).toEqual({ lights: 2, falling: true });
  expect(look(after)).toEqual({ lights: 1, falling: false });
});

test("a rival casts a shadow, but only the pilot's mech shows through cover", () => {
  const { world } = start({ seed: 'a', room: 8, objective: 'duel', frame: 'tetrapod' }).until(({ rival }) => rival);
  const scene = new Scene(new NullEngine());
  new Stage(scene, world).draw(world, 1, true, null);
  const passesOf = ({ build }) => [' shadow', ' outline'].filter((pass) => scene.getMeshByName(build.frame + pass).isVisible);
  expect([world.player, world.rival].map(passesOf)).toEqual([[' shadow', ' outline'], [' shadow']]);
});

test("reduced flashes dims a strong build's fire, and its flames light nothing", () => {
  const upgrades = ['splitBarrel', 'twinLink', 'echo', 'bulletStorm'];
  const { world } = range({ weapon: 'flamer', upgrades }).run(90, fireAt(0, 8));
  const stage = new Stage(new Scene(new NullEngine()), world);
  const [plain, reduced] = [false, true].map((reducedFlashes) => {
    stage.options.reducedFlashes = reducedFlashes;
    stage.draw(world, 1, true, null);
    return { exposure: stage.frame.effects.exposure, lights: stage.uniforms.mood.z };
  });
  expect(plain.lights).toBeGreaterThan(1);
  expect(reduced).toEqual({ exposure: expect.closeTo(plain.exposure / 2), lights: 1 });
});
