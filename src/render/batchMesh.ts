import { Material } from '@babylonjs/core/Materials/material';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh';

/**
 * A mesh of thin instances that needs nothing of its own from its material. Babylon readies the material again for each mesh,
 * which costs twice as much as the draw. Straight after another solid of the same material, this only draws.
 */
export class BatchMesh extends Mesh {
  override render(subMesh: SubMesh, enableAlphaMode: boolean): Mesh {
    const scene = this._scene;
    const material = scene.getCachedMaterial();
    const effect = scene.getCachedEffect();
    // The inspector's outlines and overlays are steps after each mesh.
    const isPlain = !enableAlphaMode && scene._afterRenderingMeshStage.length === 0;
    if (!isPlain || !effect || material !== this.material || material?.fillMode !== Material.TriangleFillMode)
      return super.render(subMesh, enableAlphaMode);
    this._renderWithThinInstances(subMesh, Material.TriangleFillMode, effect, scene.getEngine());
    return this;
  }
}
