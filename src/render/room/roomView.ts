import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector2 } from '@babylonjs/core/Maths/math.vector';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { View } from '../../sim/view';
import { rgb } from '../color';
import { GROUP } from '../engine';
import type { Frame } from '../frame';
import { Instances } from '../instances';
import { buildGeometry } from '../models/geometry';
import { Atmosphere } from './atmosphere';
import { paintFloor } from './floor';
import { interiorOf, surroundingsOf } from './structures';
import { themeOf } from './themes';

/** Sent on every frame, as all instances are, because a restored WebGL context comes back with empty buffers. */
function placeAtOrigin(instances: Instances): void {
  instances.next();
  instances.matrices[0] = instances.matrices[5] = instances.matrices[10] = instances.matrices[15] = 1;
  instances.flush();
}

/** The parts of a room that never move. The same two meshes and one texture serve every room. */
export class RoomView {
  private readonly interior: Instances;
  private readonly surroundings: Instances;
  private look = '';
  private atmosphere: Atmosphere | null = null;
  private builtFor: View | null = null;

  constructor(
    parent: TransformNode,
    private readonly material: ShaderMaterial,
    private readonly floorMap: DynamicTexture,
  ) {
    this.interior = new Instances('floor, walls and cover', parent, material, GROUP.world);
    this.surroundings = new Instances('outer walls and works', parent, material, GROUP.world);
  }

  draw(frame: Frame): void {
    if (frame.view !== this.builtFor) this.build(frame.view);
    this.atmosphere?.draw(frame);
    placeAtOrigin(this.surroundings);
    placeAtOrigin(this.interior);
  }

  forget(): void {
    this.builtFor = null;
  }

  private build(view: View): void {
    this.builtFor = view;
    const theme = themeOf(view.run.sector);
    const { room } = view;
    const look = `${theme.lamp} ${room.width} ${room.depth}`;
    if (look !== this.look) {
      this.look = look;
      this.atmosphere = new Atmosphere(theme, room);
      this.material.setVector2('roomSize', new Vector2(room.width, room.depth));
      this.material.setColor3('rimColor', Color3.Lerp(new Color3(...rgb(theme.lamp)), Color3.White(), 0.45));
      buildGeometry(this.surroundings.mesh, surroundingsOf(theme, room), 'body');
    }
    buildGeometry(this.interior.mesh, interiorOf(room, theme), 'both');

    paintFloor(this.floorMap.getContext() as CanvasRenderingContext2D, view, theme);
    this.floorMap.update();
  }
}
