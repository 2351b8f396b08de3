import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import type { Scene } from '@babylonjs/core/scene';
import { at } from '../../sim/core/math/lists';
import { length, type Vec } from '../../sim/core/math/vector';
import { CELL_METRES, type Room } from '../../sim/view';
import { linear } from '../color';
import { isFloored } from './floor';

/** Metres that the map reaches past the room on each side. */
const LIGHT_MAP_MARGIN = 2;
const [WIDTH, DEPTH] = [96, 64];
/** The shader's light at a texel of 1. */
const RANGE = 5;
/** How far from a wall the floor is darkened. */
const CONTACT_METRES = 1.1;
/** The alpha, of 255, within a wall and all round the room. */
export const WALL_ALPHA = 45;

/** GLSL for where a place lies on the map, in a shader that has the `room` uniform. */
export const onLightMap = (place: string): string => `${place}.xz / (room.xy + ${2 * LIGHT_MAP_MARGIN}.0) + 0.5`;

export interface Pool extends Vec {
  readonly radius: number;
  readonly color: number;
  readonly strength: number;
}

/** The light in a room that never moves: pools from its lamps, and in the alpha channel the dark at the foot of its walls. */
export class LightMap {
  readonly texture: RawTexture;
  private readonly sums = new Float32Array(WIDTH * DEPTH * 4);
  private readonly bytes = new Uint8Array(WIDTH * DEPTH * 4);

  constructor(scene: Scene) {
    this.texture = RawTexture.CreateRGBATexture(this.bytes, WIDTH, DEPTH, scene, false, false, Texture.BILINEAR_SAMPLINGMODE);
    this.texture.name = 'room light';
  }

  paint(room: Room, pools: readonly Pool[]): void {
    const { sums, bytes } = this;
    sums.fill(0);
    for (const pool of pools) this.addPool(room, pool);
    for (let i = 0; i < WIDTH * DEPTH; i++) {
      for (let channel = i * 4; channel < i * 4 + 3; channel++)
        bytes[channel] = Math.min(255, Math.sqrt((sums[channel] as number) / RANGE) * 255);
      bytes[i * 4 + 3] = 255;
    }
    const wall = CELL_METRES / 2;
    room.tiles.forEach((tile, cell) => {
      if (tile.stopsBodies) this.darken(room, at(room.walls.centres, cell), wall, wall, isFloored(tile));
    });
    for (const side of [-1, 1]) {
      this.darken(room, { x: side * (room.width / 2 + 1), z: 0 }, 1, room.depth, true);
      this.darken(room, { x: 0, z: side * (room.depth / 2 + 1) }, room.width, 1, true);
    }
    this.texture.update(bytes);
  }

  private addPool(room: Room, pool: Pool): void {
    const { sums } = this;
    const [red, green, blue] = linear(pool.color, pool.strength);
    visitTexels(room, pool, pool.radius, pool.radius, (i, east, north) => {
      const reach = Math.max(0, 1 - (east * east + north * north) / (pool.radius * pool.radius));
      sums[i] = (sums[i] as number) + red * reach * reach;
      sums[i + 1] = (sums[i + 1] as number) + green * reach * reach;
      sums[i + 2] = (sums[i + 2] as number) + blue * reach * reach;
    });
  }

  /** Darkens round a box. Inside one that has no floor, 0 tells the shader to draw no shadow there. */
  private darken(room: Room, centre: Vec, halfWidth: number, halfDepth: number, hasFloor: boolean): void {
    const { bytes } = this;
    visitTexels(room, centre, halfWidth + CONTACT_METRES, halfDepth + CONTACT_METRES, (i, east, north) => {
      const outside = length(Math.max(0, Math.abs(east) - halfWidth), Math.max(0, Math.abs(north) - halfDepth));
      const gap = Math.min(1, outside / CONTACT_METRES);
      bytes[i + 3] = Math.min(
        bytes[i + 3] as number,
        hasFloor ? WALL_ALPHA + (255 - WALL_ALPHA) * gap * (2 - gap) : gap > 0 ? 255 : 0,
      );
    });
  }
}

/** Visits the texels of a box, each with the index of its first channel and its metres from the box's centre. */
function visitTexels(
  room: Room,
  { x, z }: Vec,
  halfWidth: number,
  halfDepth: number,
  visit: (i: number, east: number, north: number) => void,
): void {
  const stepX = (room.width + 2 * LIGHT_MAP_MARGIN) / WIDTH;
  const stepZ = (room.depth + 2 * LIGHT_MAP_MARGIN) / DEPTH;
  const first = Math.max(0, Math.floor((x - halfWidth) / stepX + WIDTH / 2));
  const end = Math.min(WIDTH, (x + halfWidth) / stepX + WIDTH / 2);
  const lastRow = Math.min(DEPTH, (z + halfDepth) / stepZ + DEPTH / 2);
  for (let row = Math.max(0, Math.floor((z - halfDepth) / stepZ + DEPTH / 2)); row < lastRow; row++) {
    for (let column = first; column < end; column++)
      visit((row * WIDTH + column) * 4, (column + 0.5 - WIDTH / 2) * stepX - x, (row + 0.5 - DEPTH / 2) * stepZ - z);
  }
}
