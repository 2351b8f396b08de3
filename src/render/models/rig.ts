import type { Material } from '@babylonjs/core/Materials/material';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { FRACTION } from '../../sim/core/math/scalar';
import { Instances } from '../instances';
import { buildGeometry, type Layers } from './geometry';
import { type Joint, joint, type Model, type Part, type Pose } from './model';

const AT_ORIGIN = [joint([0, 0, 0])];
const moved: Joint = { x: FRACTION, y: FRACTION, z: FRACTION, yaw: FRACTION, pitch: FRACTION, beat: 1 };

function place(instances: Instances, part: Part, copy: Joint, pose: Pose): void {
  moved.x = copy.x;
  moved.y = copy.y;
  moved.z = copy.z;
  moved.yaw = copy.yaw;
  moved.pitch = pose.tumble;
  moved.beat = copy.beat;
  part.motion?.(moved, pose);
  const { scale } = pose;
  const mount = part.onLegs ? pose.legYaw : pose.yaw;
  const mountSin = Math.sin(mount) * scale;
  const mountCos = Math.cos(mount) * scale;
  const sin = Math.sin(mount + moved.yaw) * scale;
  const cos = Math.cos(mount + moved.yaw) * scale;
  const pitchSin = Math.sin(moved.pitch);
  const pitchCos = Math.cos(moved.pitch);
  const m = instances.next();
  const { matrices } = instances;
  matrices[m] = cos;
  matrices[m + 2] = -sin;
  matrices[m + 4] = sin * pitchSin;
  matrices[m + 5] = pitchCos * scale;
  matrices[m + 6] = cos * pitchSin;
  matrices[m + 8] = sin * pitchCos;
  matrices[m + 9] = -pitchSin * scale;
  matrices[m + 10] = cos * pitchCos;
  matrices[m + 12] = pose.x + moved.x * mountCos + moved.z * mountSin;
  matrices[m + 13] = pose.y + moved.y * scale;
  matrices[m + 14] = pose.z - moved.x * mountSin + moved.z * mountCos;
  matrices[m + 3] = pose.red;
  matrices[m + 7] = pose.green;
  matrices[m + 11] = pose.blue;
  matrices[m + 15] = 1 + pose.glow;
}

/** Draws any number of one model, with one draw call for each of its parts. */
export class Rig {
  private readonly parts: { part: Part; instances: Instances }[];

  constructor(name: string, model: Model, parent: TransformNode, material: Material, group: number, layers: Layers) {
    const node = new TransformNode(name, parent.getScene());
    node.parent = parent;
    this.parts = model.map(({ name: partName, solids, onLegs = false, copies = AT_ORIGIN, motion, visible, shows }) => {
      const instances = new Instances(`${name} ${partName}`, node, material, group);
      buildGeometry(instances.mesh, solids, layers);
      // Every part gets the same fields in the same order, which keeps the drawing loop fast.
      return { part: { name: partName, solids: [], onLegs, copies, motion, visible, shows }, instances };
    });
  }

  draw(pose: Pose): void {
    for (const { part, instances } of this.parts) {
      if (part.visible && !part.visible(pose)) continue;
      if (part.shows && pose.parts.some(({ name, hp }) => name === part.shows && hp <= 0)) continue;
      for (const copy of part.copies ?? AT_ORIGIN) place(instances, part, copy, pose);
    }
  }

  flush(): void {
    for (const { instances } of this.parts) instances.flush();
  }
}
