// The inspector's pane for a mesh reads its occlusion settings, which only this adds.
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.query';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { CreateCylinder } from '@babylonjs/core/Meshes/Builders/cylinderBuilder';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { InspectableType } from '@babylonjs/core/Misc/iInspectable';
import type { Scene } from '@babylonjs/core/scene';
import { at } from '../sim/core/math/lists';
import type { FighterView, UnitView, View } from '../sim/view';

type Figures = Record<string, string | number>;
type Listing = [unit: UnitView, name: string, figures: Figures];

function figuresOfFighter({ hp, hpMax, statuses }: FighterView): Figures {
  return { hp, hpMax, statuses: statuses.map(({ id }) => id).join(', ') };
}

function unitsOf(view: View): Listing[] {
  return [
    ...view.mechs.map((mech): Listing => {
      const { frame, hull, armor, fuel, parts, weapons, slot } = mech.build;
      const figures = { ...figuresOfFighter(mech), frame, hull, armor, fuel, parts, weapon: at(weapons, slot).id };
      return [mech, mech === view.player ? 'player mech' : `mech ${mech.id}`, figures];
    }),
    ...view.enemies.flatMap((enemy): Listing[] => {
      const { kind, id, state, timer, phase, attack, elite, shield } = enemy;
      const figures = { ...figuresOfFighter(enemy), state, timer, phase, attack: attack?.name ?? '', elite: elite ?? '', shield };
      const parts = enemy.parts.filter(({ hp }) => hp > 0);
      return [
        [enemy, `${kind} ${id}`, figures],
        ...parts.map((part): Listing => [part, `${kind} ${part.name}`, figuresOfFighter(part)]),
      ];
    }),
    ...view.props.map((prop): Listing => [prop, `${prop.kind} ${prop.id}`, { hp: prop.hp, fuse: prop.fuse }]),
  ];
}

function place(node: TransformNode, { x, z, facing }: UnitView): void {
  node.position.set(x, 0, z);
  node.rotation.y = Math.atan2(facing.x, facing.z);
}

/**
 * For the inspector. The game draws all units of a kind as instances of one mesh, which has no place of its own,
 * so this gives each unit a faint, pickable node with its true transform and its live figures.
 */
export class UnitNodes {
  private readonly root: TransformNode;
  private readonly material: StandardMaterial;
  private readonly nodes = new Map<UnitView, Mesh>();

  constructor(private readonly scene: Scene) {
    this.root = new TransformNode('units', scene);
    this.material = new StandardMaterial('unit outline', scene);
    Object.assign(this.material, { disableLighting: true, emissiveColor: new Color3(0.3, 1, 0.5), alpha: 0.1 });
  }

  update(view: View): void {
    const gone = new Set(this.nodes.keys());
    for (const [unit, name, figures] of unitsOf(view)) {
      const node = this.nodes.get(unit) ?? this.create(unit, name, figures);
      gone.delete(unit);
      place(node, unit);
      Object.assign(node.metadata, figures);
    }
    for (const unit of gone) {
      this.nodes.get(unit)?.dispose();
      this.nodes.delete(unit);
    }
    // The picker draws every mesh with a shader of its own, which would take an instance's floats for a matrix.
    for (const target of this.scene.customRenderTargets) target.getCustomRenderList = () => [...this.nodes.values()];
    // The meshes under this branch ignore its transform, so it is free to show the mech's.
    const branch = this.scene.getTransformNodeByName('mech');
    if (branch) place(branch, view.player);
  }

  dispose(): void {
    this.root.dispose();
    this.material.dispose();
  }

  private create(unit: UnitView, name: string, figures: Figures): Mesh {
    const height = 1 + unit.radius * 2;
    const node = CreateCylinder(name, { diameter: unit.radius * 2.4, height, tessellation: 12 }, this.scene);
    node.position.y = height / 2;
    node.bakeCurrentTransformIntoVertices();
    node.parent = this.root;
    node.material = this.material;
    node.metadata = figures;
    node.inspectableCustomProperties = Object.keys(figures).map((key) => {
      const propertyName = `${key}Shown`;
      const get = (): string =>
        typeof figures[key] === 'number' ? String(Math.round(figures[key] * 100) / 100) : (figures[key] ?? '');
      // The figures are the simulation's: typing over one changes nothing.
      Object.defineProperty(node, propertyName, { get, set() {}, configurable: true });
      return { label: key, propertyName, type: InspectableType.String };
    });
    this.nodes.set(unit, node);
    return node;
  }
}
