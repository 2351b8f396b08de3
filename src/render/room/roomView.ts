import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { World } from '../../sim/run/world';
import { rgb } from '../color';
import { GROUP } from '../engine';
import type { Frame } from '../frame';
import { Instances } from '../instances';
import { buildGeometry } from '../models/geometry';
import { Atmosphere } from './atmosphere';
import { paintFloor } from './floor';
import { interiorOf, surroundingsOf } from './structures';
import { type Theme, themeOf } from './themes';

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
  private theme: Theme | null = null;
  private atmosphere: Atmosphere | null = null;
  private builtFor: World | null = null;

  constructor(
    parent: TransformNode,
    private readonly material: ShaderMaterial,
    private readonly floorMap: DynamicTexture,
  ) {
    this.interior = new Instances('floor, walls and cover', parent, material, GROUP.world);
    this.surroundings = new Instances('outer walls and works', parent, material, GROUP.world);
  }

  draw(frame: Frame): void {
    if (frame.world !== this.builtFor) this.build(frame.world);
    this.atmosphere?.draw(frame);
    placeAtOrigin(this.surroundings);
    placeAtOrigin(this.interior);
  }

  private build(world: World): void {
    this.builtFor = world;
    const theme = themeOf(world.run.sector);
    if (theme !== this.theme) {
      this.theme = theme;
      this.atmosphere = new Atmosphere(theme);
      this.material.setColor3('rimColor', Color3.Lerp(new Color3(...rgb(theme.lamp)), Color3.White(), 0.45));
      buildGeometry(this.surroundings.mesh, surroundingsOf(theme), 'body');
    }
    buildGeometry(this.interior.mesh, interiorOf(world.layout, theme), 'both');

    paintFloor(this.floorMap.getContext() as CanvasRenderingContext2D, world, theme);
    this.floorMap.update();
  }
}
