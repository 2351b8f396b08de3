import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import { type Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector';
import { LIGHT_COUNT, type SolidMaterials } from './solid';

/** Both of the sea's layers have gone round a whole number of times by then. */
const CLOCK_SECONDS = 1000;

/** What the solid materials share. They keep these very objects and send them on every bind, so a change here is enough. */
export class Uniforms {
  readonly room = new Vector4();
  readonly mood = new Vector4();
  readonly palette = new Float32Array(6 * 3);
  /** Each light's place, and one over its radius squared. */
  readonly lights = new Float32Array(LIGHT_COUNT * 4);
  readonly lightColors = new Float32Array(LIGHT_COUNT * 3);
  private readonly clock = new Vector4();
  private readonly materials: ShaderMaterial[];

  constructor({ lit, plain, outline, ghost }: SolidMaterials, eye: Vector3) {
    this.materials = [lit, plain, outline, ghost];
    // Babylon's typings ask for plain arrays.
    const list = (floats: Float32Array): number[] => floats as unknown as number[];
    for (const material of this.materials)
      material
        .setVector3('eye', eye)
        .setVector4('room', this.room)
        .setVector4('mood', this.mood)
        .setArray3('palette', list(this.palette));
    lit.setVector4('clock', this.clock).setArray4('lights', list(this.lights)).setArray3('lightColors', list(this.lightColors));
  }

  setCloseUp(isCloseUp: boolean): void {
    for (const material of this.materials) material.setFloat('closeUp', Number(isCloseUp));
  }

  /** The seconds by which the sea moves. */
  setClock(seconds: number): void {
    this.clock.x = seconds % CLOCK_SECONDS;
  }

  setTexture(name: 'bones' | 'plating' | 'lightMap' | 'grain', texture: BaseTexture): void {
    for (const material of this.materials) if (material.options.samplers.includes(name)) material.setTexture(name, texture);
  }
}
