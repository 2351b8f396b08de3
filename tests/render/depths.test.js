import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Scene } from '@babylonjs/core/scene';
import { expect, test } from 'vitest';
import { playfieldOf } from '../../src/app/playfield';
import { RoomCamera } from '../../src/render/camera';
import { layOutRoom } from '../../src/render/room/layOutRoom';
import { rect } from '../../src/ui/toolkit/widget';
import { disposeGamesAfterEach, seeds, start } from '../support/game';
import { plainLayout } from '../support/screen';

disposeGamesAfterEach();

const camera = new RoomCamera(new Scene(new NullEngine()));
/** The height of each sector's ground: the dock's sea, and the floor under the other two. */
const GROUNDS = [-2.4, -9.4];

function depthsOn(width, height, view, pageFloor) {
  const layout = plainLayout(width, height);
  camera.fit(playfieldOf(layout, pageFloor), view.room);
  return layOutRoom(view, camera.sight).pieces.depths;
}

test.each([
  [1920, 1080],
  [5120, 1440],
  [844, 390],
  [790, 800],
  [390, 844],
  [320, 568],
  [344, 882],
])('at %i × %i, the depths reach every corner of the screen', (width, height) => {
  const corners = [0, width].flatMap((x) => [0, height].map((y) => ({ x, y })));
  seeds(12).forEach((seed, i) => {
    const tiles = depthsOn(width, height, start({ seed, sector: 1 + (i % 3), room: 1 + (i % 11) }).view);
    const seen = corners.flatMap((corner) => GROUNDS.map((ground) => camera.toFloor({}, corner, ground)));
    expect(seen.filter(({ x, z }) => !tiles.some((tile) => Math.abs(tile.x - x) <= 8 && Math.abs(tile.z - z) <= 8))).toEqual([]);
  });
});

test('a monitor gets few tiles, and a page that leaves the room a speck a bounded number', () => {
  const { view } = start();
  expect(depthsOn(1920, 1080, view).length).toBeLessThanOrEqual(20);
  expect(depthsOn(1920, 1080, view, rect(450, 400, 8, 5)).length).toBeLessThanOrEqual(13 * 13);
});
