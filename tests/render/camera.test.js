import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Scene } from '@babylonjs/core/scene';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FRAME_MODELS } from '../../assets/looks/frames';
import { playfieldOf } from '../../src/app/playfield';
import { RoomCamera } from '../../src/render/camera';
import { Skeleton } from '../../src/render/models/skeleton';
import { MECH_SCALE } from '../../src/render/views/mechView';
import { layOut } from '../../src/ui/layout';
import { disposeGamesAfterEach, start } from '../support/game';
import { forAll, whole } from '../support/property';
import { anyScreen } from '../support/screen';

disposeGamesAfterEach();

const camera = new RoomCamera(new Scene(new NullEngine()));
const anyRoom = fc.record({ width: whole(24, 34), depth: whole(14, 21) });

function fit(viewport, room) {
  const field = playfieldOf(layOut(viewport));
  camera.fit(field, room);
  return field;
}

test('the floor lies in its field, and fills it from top to bottom or to within 1.2 m of both sides', () => {
  forAll([anyScreen, anyRoom], (viewport, { width, depth }) => {
    const field = fit(viewport, { width, depth });
    const { right, up } = camera;
    const at = (across, along) =>
      camera.toScreen(
        { x: ((right.x * across + up.x * along) * width) / 2, z: ((right.z * across + up.z * along) * depth) / 2 },
        0,
      );
    const metre = (at(1, -1).x - at(-1, -1).x) / (field.upright ? depth : width);
    const ends = [at(0, 1).y - field.top, field.bottom - at(0, -1).y];
    const sides = [
      Math.min(at(-1, -1).x - field.left, at(-1, 0).x - field.farLeft),
      Math.min(field.right - at(1, -1).x, field.farRight - at(1, 0).x),
    ];
    expect(Math.min(...ends, ...sides) / metre).toBeGreaterThan(-1e-6);
    if (Math.max(...ends) > 1e-6) expect(Math.max(...sides) / metre).toBeLessThan(1.2);
  });
});

test.each(Object.keys(FRAME_MODELS))('a %s mech in a corner loses only a tip to the edge of the screen', (frame) => {
  const { radius } = start({ frame }).view.player;
  const skeleton = new Skeleton(FRAME_MODELS[frame]);
  const points = [0, 1, 2, 3, 4, 5, 6, 7]
    .flatMap((eighth) => skeleton.atRest({ yaw: (eighth * Math.PI) / 4, legYaw: (eighth * Math.PI) / 4 }).flat())
    .flatMap(({ rings }) => rings.flat());
  const check = (viewport, room) => {
    fit(viewport, room);
    const corners = [-1, 1].flatMap((x) =>
      [-1, 1].map((z) => ({ x: x * (room.width / 2 - radius), z: z * (room.depth / 2 - radius) })),
    );
    for (const corner of corners) {
      const lost = points
        .map(({ x, y, z }) => camera.toScreen({ x: corner.x + x * MECH_SCALE, z: corner.z + z * MECH_SCALE }, y * MECH_SCALE))
        .filter(({ x, y }) => x < 0 || x > viewport.width || y < 0 || y > viewport.height);
      expect(lost.length / points.length).toBeLessThan(0.03);
    }
  };
  forAll([anyScreen, anyRoom], check, 60);
});
