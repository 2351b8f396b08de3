import type { Engine } from '@babylonjs/core/Engines/engine';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import '@babylonjs/core/Meshes/thinInstanceMesh';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { BatchMesh } from './batchMesh';

const FIRST_CAPACITY = 16;
/** Only shots and particles outgrow this, and they never stand still. */
const COMPARED_FLOATS = 8192;

export type InstanceMaker = (name: string, group: number) => Instances;

/**
 * One mesh drawn many times in one call. It is filled anew each frame: `next` for each copy, then `flush`.
 * Most stand unused, so only those in `inUse` need flushing.
 * Each copy has the sixteen floats of Babylon's instance matrix, and its shader decides what they mean.
 */
export class Instances {
  readonly mesh: Mesh;
  floats = new Float32Array(FIRST_CAPACITY * 16);
  private count = 0;
  private repeated = false;
  private bound: Float32Array | null = null;
  /** What the graphics card has. */
  private sent: Float32Array | null = null;
  private listed = false;

  constructor(
    name: string,
    parent: TransformNode,
    group: number,
    private readonly inUse: Instances[],
  ) {
    this.mesh = new BatchMesh(name, parent.getScene(), parent);
    this.mesh.renderingGroupId = group;
    // The whole room is always in view, so there is nothing to cull.
    this.mesh.alwaysSelectAsActiveMesh = true;
    this.mesh.doNotSyncBoundingInfo = true;
    // The inspector's picker cannot read these floats; it picks the nodes of `UnitNodes`.
    this.mesh.isPickable = false;
    this.mesh.isVisible = false;
    this.mesh.freezeWorldMatrix();
    parent.getEngine().onContextRestoredObservable.add(() => {
      this.bound = null;
    });
  }

  /** Where a new copy's floats start. `floats` may have been replaced, so read it afterwards. */
  next(): number {
    if (!this.listed) {
      this.listed = true;
      this.inUse.push(this);
    }
    if (this.count * 16 === this.floats.length) {
      const grown = new Float32Array(this.floats.length * 2);
      grown.set(this.floats);
      this.floats = grown;
    }
    return this.count++ * 16;
  }

  /** Draws the last frame's copies again, in place of any `next`. */
  repeat(): void {
    // One with no copies is not flushed, and would keep the mark until it has some.
    this.repeated = this.listed;
  }

  /** Returns whether it is still in use. A first call, once the mesh has its geometry, readies it for its shader. */
  flush(): boolean {
    const { mesh, count, floats, repeated } = this;
    this.repeated = false;
    if (repeated) return true;
    this.count = 0;
    mesh.isVisible = this.listed = count > 0;
    if (this.bound !== floats) {
      this.bound = floats;
      this.sent = floats.length > COMPARED_FLOATS ? null : floats.slice();
      mesh.thinInstanceSetBuffer('matrix', floats, 16, false);
    }
    if (count === 0) return false;
    mesh.thinInstanceCount = count;
    if (this.takeChanges(count * 16)) this.upload(count * 16);
    return true;
  }

  /** Babylon's own upload makes a view of the floats, which is garbage, and unbinds the buffer after each. */
  private upload(length: number): void {
    const engine = this.mesh.getEngine() as Engine;
    engine.bindArrayBuffer(this.mesh._thinInstanceDataStorage.matrixBuffer?.getBuffer() ?? null);
    engine._gl.bufferSubData(engine._gl.ARRAY_BUFFER, 0, this.floats, 0, length);
  }

  /** Whether the first floats differ from those last sent. Most of a room stands still, and an upload costs more than this check. */
  private takeChanges(length: number): boolean {
    const { floats, sent } = this;
    if (!sent) return true;
    for (let i = 0; i < length; i++) {
      if (floats[i] === sent[i]) continue;
      sent.set(floats);
      return true;
    }
    return false;
  }
}
