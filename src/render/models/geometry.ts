import { Vector3 } from '@babylonjs/core/Maths/math.vector.pure';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { at, keysOf } from '../../sim/core/math/lists';
import { rgb } from '../color';
import { boundsOf, centreOf, type Face, facesOf } from './faces';
import { FINISH } from './paint';
import type { Skeleton } from './skeleton';
import type { Solid } from './solids';

export type Layers = 'body' | 'shadow' | 'both' | 'outline';

/** Stands for an edge that is not there. */
export const NO_EDGE = 9;
/** Pieces with no side longer than this, or thinner than the second figure two ways, cast no shadow and go first on weak devices. */
const DETAIL_METRES = { long: 0.3, thin: 0.13 } as const;

/** How far an outline's rim stands out from the model. */
const RIM_METRES = 0.085;

function isDetail(solid: Solid): boolean {
  const first = at(at(solid.rings, 0), 0);
  const girth = Vector3.Distance(first, centreOf(at(solid.rings, 0))) * 2;
  const { half } = boundsOf(solid);
  return Math.max(half.x, half.y, half.z) * 2 < DETAIL_METRES.long || girth < DETAIL_METRES.thin;
}

function distanceToEdge(point: Vector3, from: Vector3, to: Vector3): number {
  const edge = to.subtract(from);
  return Vector3.Cross(edge, point.subtract(from)).length() / (edge.length() + 1e-9);
}

/** The solid without its bevels. */
function coreOf(solid: Solid): Solid {
  return { ...solid, rings: solid.rings.length === 4 ? solid.rings.slice(1, 3) : solid.rings.slice(0, 2) };
}

/** Moves each corner out along the faces that meet there. */
function swollen(solid: Solid): Solid {
  const faces = facesOf(solid);
  const moved = (corner: Vector3): Vector3 => {
    const normals = faces.filter(({ corners }) => corners.includes(corner)).map(({ normals }) => centreOf(normals));
    return centreOf(normals)
      .normalize()
      .scaleInPlace(RIM_METRES * Math.SQRT2)
      .addInPlace(corner);
  };
  return { ...solid, rings: solid.rings.map((ring) => ring.map(moved)) };
}

interface Occluder {
  readonly centre: Vector3;
  readonly radius: number;
  readonly solid: Solid;
}

/** How much of the sky a face's corner sees past the model's other pieces, each taken as a ball. */
function openness(point: Vector3, normal: Vector3, own: Solid, occluders: readonly Occluder[]): number {
  let hidden = 0;
  for (const { centre, radius, solid } of occluders) {
    const [x, y, z] = [centre.x - point.x, centre.y - point.y, centre.z - point.z];
    const gap = Math.sqrt(x * x + y * y + z * z) + 1e-6;
    const facing = (x * normal.x + y * normal.y + z * normal.z) / gap;
    if (solid !== own && facing > 0) hidden += facing * Math.min(1, (radius * radius) / (gap * gap));
  }
  return 1 / (1 + hidden * 1.5);
}

class Builder {
  readonly data = {
    position: [] as number[],
    normal: [] as number[],
    paint: [] as number[],
    edges: [] as number[],
    rigging: [] as number[],
  };
  readonly indices: number[] = [];

  /** `edges` is each corner's distance to up to four edges of its face, from which the shader draws wear, seams and slats. */
  addFace({ corners, normals, seamless }: Face, paint: readonly number[], bone: number, light: readonly number[]): void {
    const count = corners.length;
    const side = (i: number): [Vector3, Vector3] => [at(corners, i % count), at(corners, (i + 1) % count)];
    const first = this.data.position.length / 3;
    if (count === 4) {
      corners.forEach((corner, i) => {
        const edges = [0, 1, 2, 3].map((edge) => (seamless && edge % 2 ? NO_EDGE : distanceToEdge(corner, ...side(edge))));
        this.addCorner(corner, at(normals, i), paint, edges, bone, at(light, i));
      });
      this.indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
      return;
    }
    const middle = centreOf(corners);
    const inradius = Math.min(...corners.map((_, i) => distanceToEdge(middle, ...side(i))));
    const meanLight = light.reduce((sum, each) => sum + each, 0) / count;
    this.addCorner(middle, at(normals, 0), paint, [inradius, NO_EDGE, inradius, NO_EDGE], bone, meanLight);
    corners.forEach((corner, i) => {
      this.addCorner(corner, at(normals, i), paint, [0, NO_EDGE, 2 * inradius, NO_EDGE], bone, at(light, i));
      this.indices.push(first, first + 1 + i, first + 1 + ((i + 1) % count));
    });
  }

  /** A shape that no light falls on needs only the solid's own corners. */
  addUnlit(solid: Solid, bone: number, finish: number, light: number): void {
    const first = this.data.position.length / 3;
    const corners = solid.rings.flat();
    for (const corner of corners) this.addCorner(corner, Vector3.UpReadOnly, [0, 0, 0, finish], [0, 0, 0, 0], bone, light);
    for (const face of facesOf(solid)) {
      const numbers = face.corners.map((corner) => first + corners.indexOf(corner));
      for (let i = 1; i < numbers.length - 1; i++) this.indices.push(at(numbers, 0), at(numbers, i), at(numbers, i + 1));
    }
  }

  private addCorner(
    place: Vector3,
    normal: Vector3,
    paint: readonly number[],
    edges: readonly number[],
    bone: number,
    light: number,
  ): void {
    const { data } = this;
    data.position.push(place.x, place.y, place.z);
    data.normal.push(normal.x, normal.y, normal.z);
    data.paint.push(...paint);
    data.edges.push(...edges);
    data.rigging.push(bone, light);
  }
}

interface Piece {
  readonly solid: Solid;
  readonly bone: number;
  /** The solid where it stands while the model is at rest. */
  readonly resting: Solid;
  readonly detail: boolean;
}

/** The shader flattens these onto the floor. */
function addShadows(builder: Builder, casters: readonly Piece[]): void {
  for (const { solid, bone, resting } of casters)
    if (resting.rings.flat().some(({ y }) => y > 0.1)) builder.addUnlit(coreOf(solid), bone, FINISH.shadow, 1);
}

/** A pixel goes to whatever reaches it first, so the dark inside comes before the bright rim. */
function addOutline(builder: Builder, casters: readonly Piece[]): void {
  for (const { solid, bone } of casters) builder.addUnlit(solid, bone, FINISH.matte, 0);
  for (const { solid, bone } of casters) builder.addUnlit(swollen(solid), bone, FINISH.matte, 1);
}

/** Bakes occlusion in, and puts the fine details last. Returns how many indices come before them. */
function addBody(builder: Builder, pieces: readonly Piece[], casters: readonly Piece[]): number {
  const occluders = casters.map(({ resting }) => {
    const { centre, half } = boundsOf(resting);
    return { centre, radius: Math.cbrt(half.x * half.y * half.z) * 1.1, solid: resting };
  });
  const add = ({ solid, bone, resting }: Piece): void => {
    const standing = facesOf(resting);
    facesOf(solid).forEach((face, i) => {
      const { corners, normals } = at(standing, i);
      const light = corners.map((corner, k) => openness(corner, at(normals, k), resting, occluders));
      builder.addFace(face, [...rgb(solid.paint.color), solid.paint.finish], bone, light);
    });
  };
  // Lamps stay on every device, since they say whose machine it is.
  const stays = ({ solid, detail }: Piece): boolean => !detail || solid.paint.finish >= FINISH.lamp;
  for (const piece of pieces) if (stays(piece)) add(piece);
  const coarse = builder.indices.length;
  for (const piece of pieces) if (!stays(piece)) add(piece);
  return coarse;
}

/** Gives a mesh these layers of a skeleton's pieces. Returns how many indices come before the fine details. */
export function buildGeometry(mesh: Mesh, skeleton: Skeleton, layers: Layers): number {
  const builder = new Builder();
  const rest = skeleton.atRest();
  const pieces = skeleton.bones.flatMap((solids, bone) =>
    solids.map((solid, i) => ({ solid, bone, resting: at(at(rest, bone), i), detail: isDetail(solid) })),
  );
  const casters = pieces.filter(({ solid, detail }) => !detail && solid.paint.finish < FINISH.lamp);
  if (layers === 'outline') addOutline(builder, casters);
  if (layers === 'shadow' || layers === 'both') addShadows(builder, casters);
  const coarse = layers === 'body' || layers === 'both' ? addBody(builder, pieces, casters) : builder.indices.length;
  const { data } = builder;
  for (const kind of keysOf(data))
    mesh.setVerticesData(kind, Float32Array.from(data[kind]), false, (data[kind].length * 3) / data.position.length);
  mesh.setIndices(Uint32Array.from(builder.indices));
  return coarse;
}
