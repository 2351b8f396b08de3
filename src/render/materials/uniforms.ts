import type { Effect } from '@babylonjs/core/Materials/effect';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import { Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector.pure';
import type { LeanMaterial } from './leanMaterial';
import type { SolidMaterials } from './solid';
import { LIGHT_COUNT } from './wornMetal';

/** Both of the sea's layers have gone round a whole number of times by then. */
const CLOCK_SECONDS = 1000;

type TextureName = 'bones' | 'plating' | 'lightMap' | 'grain';

/** What the materials share. They send it on every bind, so a change here is enough. */
export class Uniforms {
  readonly room = new Vector4();
  readonly mood = new Vector4();
  readonly palette = new Float32Array(6 * 3);
  /** Black leaves enemies red. */
  readonly enemyPaint = new Vector3();
  /** Each light's place, and one over its radius squared. */
  readonly lights = new Float32Array(LIGHT_COUNT * 4);
  readonly lightColors = new Float32Array(LIGHT_COUNT * 3);
  isCloseUp = false;
  private readonly clock = new Vector4();
  private readonly textures: Record<TextureName, BaseTexture | null> = {
    bones: null,
    plating: null,
    lightMap: null,
    grain: null,
  };
  private readonly materials: LeanMaterial[];

  constructor(
    { lit, plain, outline, ghost }: SolidMaterials,
    private readonly eye: Vector3,
  ) {
    this.materials = [lit, plain, outline, ghost];
    outline.send = ghost.send = (effect) => this.sendPlacing(effect);
    plain.send = (effect) => this.sendRoom(effect);
    lit.send = (effect) => this.sendLights(effect);
  }

  /** The seconds by which the sea moves. */
  setClock(seconds: number): void {
    this.clock.x = seconds % CLOCK_SECONDS;
  }

  setTexture(name: TextureName, texture: BaseTexture): void {
    this.textures[name] = texture;
    // So that a material waits for it, and the inspector lists it.
    for (const material of this.materials) if (material.options.samplers.includes(name)) material.setTexture(name, texture);
  }

  sendToSprites(effect: Effect): void {
    effect.setTexture('lightMap', this.textures.lightMap);
    effect.setTexture('grain', this.textures.grain);
    effect.setVector4('room', this.room).setFloat('closeUp', Number(this.isCloseUp));
  }

  private sendPlacing(effect: Effect): void {
    effect.setTexture('bones', this.textures.bones);
    effect.setVector4('room', this.room);
  }

  private sendRoom(effect: Effect): void {
    this.sendPlacing(effect);
    effect.setTexture('plating', this.textures.plating);
    effect.setTexture('lightMap', this.textures.lightMap);
    effect.setVector3('eye', this.eye).setVector4('mood', this.mood).setFloat('closeUp', Number(this.isCloseUp));
    effect.setVector3('enemyPaint', this.enemyPaint).setFloatArray3('palette', this.palette);
  }

  private sendLights(effect: Effect): void {
    this.sendRoom(effect);
    effect.setTexture('grain', this.textures.grain);
    effect.setVector4('clock', this.clock).setFloatArray4('lights', this.lights).setFloatArray3('lightColors', this.lightColors);
  }
}
