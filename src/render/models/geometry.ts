import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { at } from '../../sim/core/math/lists';
import { rgb } from '../color';
import { SURFACE } from '../materials/solid';
import type { Solid } from './solids';

export type Layers = 'body' | 'shadow' | 'both';

/** Worn edges catch the light. */
const BEVEL_BRIGHTNESS = 1.3;

class Builder {
  readonly positions: number[] = [];
  readonly normals: number[] = [];
  readonly paints: number[] = [];
  readonly indices: number[] = [];

  addSolid({ paint, rings }: Solid, surface: number): void {
    const corners = rings.flat();
    const centre = corners.reduce((sum, corner) => sum.addInPlace(corner), Vector3.Zero()).scaleInPlace(1 / corners.length);
    const color = rgb(paint.color);
    const face = (outline: readonly Vector3[], brightness: number): void =>
      this.addFace(outline, centre, [...color.map((channel) => channel * brightness), surface]);
    // A shadow's outline needs no bevel.
    const levels = surface === SURFACE.shadow ? rings.slice(0, 2) : rings;
    face(at(levels, 0), 1);
    face(at(levels, levels.length - 1), 1);
    for (let level = 1; level < levels.length; level++) {
      const lower = at(levels, level - 1);
      const upper = at(levels, level);
      lower.forEach((corner, i) => {
        const next = (i + 1) % lower.length;
        face([corner, at(lower, next), at(upper, next), at(upper, i)], level === 2 ? BEVEL_BRIGHTNESS : 1);
      });
    }
  }

  /** Adds a flat face, wound to look away from its solid's centre, so that mirrored pieces need no care. */
  private addFace(outline: readonly Vector3[], centre: Vector3, paint: readonly number[]): void {
    const first = at(outline, 0);
    const normal = Vector3.Cross(at(outline, 1).subtract(first), at(outline, 2).subtract(first)).normalize();
    const flipped = Vector3.Dot(normal, first.subtract(centre)) < 0;
    if (flipped) normal.negateInPlace();
    const start = this.positions.length / 3;
    for (const corner of outline) {
      this.positions.push(corner.x, corner.y, corner.z);
      this.normals.push(normal.x, normal.y, normal.z);
      this.paints.push(...paint);
    }
    for (let i = 1; i < outline.length - 1; i++)
      this.indices.push(start, start + (flipped ? i : i + 1), start + (flipped ? i + 1 : i));
  }
}

/** Replaces a mesh's geometry with the solids, merged. */
export function buildGeometry(mesh: Mesh, solids: readonly Solid[], layers: Layers): void {
  const builder = new Builder();
  for (const solid of solids) {
    if (layers !== 'shadow') builder.addSolid(solid, solid.paint.surface);
    if (layers !== 'body' && solid.paint.surface === SURFACE.metal) builder.addSolid(solid, SURFACE.shadow);
  }
  mesh.setVerticesData('position', builder.positions);
  mesh.setVerticesData('normal', builder.normals);
  mesh.setVerticesData('paint', builder.paints, false, 4);
  mesh.setIndices(builder.indices);
}
