import type { Effect } from '@babylonjs/core/Materials/effect';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Matrix } from '@babylonjs/core/Maths/math.vector.pure';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh';

/**
 * A material that is told how to send its uniforms. Babylon's own `bind` walks two dozen tables of them by name, which is slow,
 * and which the JavaScript engine compiles again and again.
 */
export class LeanMaterial extends ShaderMaterial {
  send: ((effect: Effect) => void) | null = null;

  override bindForSubMesh(_world: Matrix, mesh: Mesh, subMesh: SubMesh): void {
    const { effect } = subMesh;
    if (!effect) return;
    effect.setMatrix('viewProjection', this.getScene().getTransformMatrix());
    this.send?.(effect);
    this._afterBind(mesh, effect, subMesh);
  }
}
