import { Constants } from '@babylonjs/core/Engines/constants';
import type { Engine } from '@babylonjs/core/Engines/engine';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { Scene } from '@babylonjs/core/scene';
import { BONE_FLOATS } from './skeleton';

export const BONES_A_ROW = 256;
/** Enough for three times the swarm. */
const ROWS = 24;

/** The bones of everything that moves, filled anew each frame and sent in one upload. */
export class BoneTexture {
  readonly texture: RawTexture;
  readonly floats = new Float32Array(BONES_A_ROW * ROWS * BONE_FLOATS);
  private used = 0;

  constructor(private readonly scene: Scene) {
    const { TEXTURE_NEAREST_SAMPLINGMODE, TEXTURETYPE_FLOAT } = Constants;
    this.texture = RawTexture.CreateRGBATexture(
      this.floats,
      BONES_A_ROW * 3,
      ROWS,
      scene,
      false,
      false,
      TEXTURE_NEAREST_SAMPLINGMODE,
      TEXTURETYPE_FLOAT,
    );
    this.texture.name = 'bones';
  }

  /** The index of the first of `count` free bones, or -1 if there are too few. */
  take(count: number): number {
    if (this.used + count > BONES_A_ROW * ROWS) return -1;
    this.used += count;
    return this.used - count;
  }

  flush(): void {
    const target = this.texture.getInternalTexture();
    const rows = Math.ceil(this.used / BONES_A_ROW);
    this.used = 0;
    if (target && rows > 0)
      (this.scene.getEngine() as Engine).updateTextureData(target, this.floats, 0, 0, BONES_A_ROW * 3, rows);
  }
}
