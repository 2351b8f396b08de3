import type { Material } from '@babylonjs/core/Materials/material';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import '@babylonjs/core/Meshes/thinInstanceMesh';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';

const FIRST_CAPACITY = 16;

function doubled(data: Float32Array): Float32Array {
  const grown = new Float32Array(data.length * 2);
  grown.set(data);
  return grown;
}

/** One mesh drawn many times in one call. It is filled anew each frame: `next` for each copy, then `flush`. */
export class Instances {
  readonly mesh: Mesh;
  matrices: Float32Array = new Float32Array(FIRST_CAPACITY * 16);
  tints: Float32Array = new Float32Array(FIRST_CAPACITY * 4);
  shapes: Float32Array = new Float32Array(FIRST_CAPACITY * 4);
  private count = 0;
  private bound: Float32Array | null = null;

  constructor(
    name: string,
    parent: TransformNode,
    material: Material,
    group: number,
    private readonly usesShapes = false,
  ) {
    this.mesh = new Mesh(name, parent.getScene(), parent);
    this.mesh.material = material;
    this.mesh.renderingGroupId = group;
    // The whole room is always in view, so there is nothing to cull.
    this.mesh.alwaysSelectAsActiveMesh = true;
    this.mesh.doNotSyncBoundingInfo = true;
    this.mesh.freezeWorldMatrix();
  }

  /** The index of a new copy. The arrays may have been replaced, so read them afterwards. */
  next(): number {
    if (this.count * 16 === this.matrices.length) {
      this.matrices = doubled(this.matrices);
      this.tints = doubled(this.tints);
      this.shapes = doubled(this.shapes);
    }
    this.matrices[this.count * 16 + 15] = 1;
    return this.count++;
  }

  flush(): void {
    const { mesh, count } = this;
    this.count = 0;
    mesh.isVisible = count > 0;
    if (this.bound !== this.matrices) {
      this.bound = this.matrices;
      mesh.thinInstanceSetBuffer('matrix', this.matrices, 16, false);
      mesh.thinInstanceSetBuffer('tint', this.tints, 4, false);
      if (this.usesShapes) mesh.thinInstanceSetBuffer('shape', this.shapes, 4, false);
    }
    if (count === 0) return;
    mesh.thinInstanceCount = count;
    mesh.thinInstanceBufferUpdated('matrix');
    mesh.thinInstanceBufferUpdated('tint');
    if (this.usesShapes) mesh.thinInstanceBufferUpdated('shape');
  }
}
