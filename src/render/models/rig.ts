import type { Material } from '@babylonjs/core/Materials/material';
import { at } from '../../sim/core/math/lists';
import type { InstanceMaker, Instances } from '../instances';
import type { BoneTexture } from './boneTexture';
import { buildGeometry, type Layers } from './geometry';
import type { Model, Pose } from './model';
import { BONE_FLOATS, Skeleton } from './skeleton';

/** One way in which a rig is drawn. */
export interface Pass {
  readonly suffix: string;
  readonly group: number;
  readonly layers: Layers;
  /** Without one, it is drawn in the stage's solid material. */
  readonly material?: Material;
}

/** Draws any number of one model, however many parts it has, in one call for each pass. */
export class Rig {
  readonly skeleton: Skeleton;
  private readonly passes: { instances: Instances; pass: Pass; coarse: number; fine: number }[];
  private built = false;
  private detailed = true;
  /** A model whose parts never move needs no bones while it is whole. */
  readonly rigid: boolean;

  constructor(
    name: string,
    model: Model,
    makeInstances: InstanceMaker,
    passes: readonly Pass[],
    readonly bones: BoneTexture,
  ) {
    this.skeleton = new Skeleton(model);
    this.rigid = !model.legs && model.parts.every(({ motion, copies, onLegs, shows }) => !(motion || copies || onLegs || shows));
    this.passes = passes.map((pass) => ({ instances: makeInstances(name + pass.suffix, pass.group), pass, coarse: 0, fine: 0 }));
  }

  get isBuilt(): boolean {
    return this.built;
  }

  /** Makes its geometry, which otherwise waits for the first `draw`. */
  build(): void {
    if (this.built) return;
    this.built = true;
    for (const each of this.passes) {
      const { mesh } = each.instances;
      each.coarse = buildGeometry(mesh, this.skeleton, each.pass.layers);
      each.fine = mesh.getTotalIndices();
      each.instances.flush();
    }
    this.trim();
  }

  setQuality(solid: Material, detailed: boolean): void {
    this.detailed = detailed;
    for (const { instances, pass } of this.passes) instances.mesh.material = pass.material ?? solid;
    if (this.built) this.trim();
  }

  /** Leaves out the passes before `firstPass`. */
  draw(pose: Pose, firstPass = 0): void {
    if (this.rigid && pose.tumble === 0) {
      this.place(pose, -1, firstPass);
      return;
    }
    const first = this.bones.take(this.skeleton.bones.length);
    if (first < 0) return;
    this.skeleton.pose(this.bones.floats, first * BONE_FLOATS, pose);
    this.place(pose, first, firstPass);
  }

  /** Draws a rigid model on the back of a machine that has this pose. */
  ride(carrier: Rig, pose: Pose): void {
    const bone = this.bones.take(1);
    if (bone < 0) return;
    carrier.skeleton.poseSeat(this.bones.floats, bone * BONE_FLOATS, pose);
    this.place(pose, bone);
  }

  /** Draws a rigid model wherever it stood in the last frame. */
  repeat(): void {
    for (let i = 0; i < this.passes.length; i++) (this.passes[i] as Rig['passes'][number]).instances.repeat();
  }

  /** Adds a copy whose bones start at `firstBone`. With -1 it has none, and is turned whole by the pose's yaw. */
  place(pose: Pose, firstBone: number, firstPass = 0): void {
    if (!this.built) this.build();
    for (let i = firstPass; i < this.passes.length; i++) {
      const { instances } = this.passes[i] as Rig['passes'][number];
      const m = instances.next();
      const { floats } = instances;
      floats[m] = pose.x;
      floats[m + 1] = pose.y;
      floats[m + 2] = pose.z;
      floats[m + 3] = pose.scale;
      floats[m + 4] = firstBone < 0 ? Math.sin(pose.yaw) : 0;
      floats[m + 5] = firstBone < 0 ? Math.cos(pose.yaw) : 1;
      floats[m + 6] = firstBone;
      floats[m + 7] = pose.burn;
      floats[m + 8] = pose.red;
      floats[m + 9] = pose.green;
      floats[m + 10] = pose.blue;
      floats[m + 11] = pose.glow;
      floats[m + 12] = pose.livery[0];
      floats[m + 13] = pose.livery[1];
      floats[m + 14] = pose.livery[2];
    }
  }

  private trim(): void {
    for (const { instances, coarse, fine } of this.passes)
      at(instances.mesh.subMeshes, 0).indexCount = this.detailed ? fine : coarse;
  }
}
