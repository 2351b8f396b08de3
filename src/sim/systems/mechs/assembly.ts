import type { Build } from '../../core/build';
import { lookUp } from '../../core/math/lists';
import type { Vec } from '../../core/math/vector';
import { Mech } from '../../core/mech';
import type { UpgradeDefinitionIn } from '../../core/upgrade';
import type { Content, Held, UpgradeDefinition, World } from '../../core/world';
import { sideOf } from '../combat/sides';
import { hookOrder, loadoutOf } from './loadout';

export function createBuild(content: Content, frame: string, weapon: string): Build {
  const { hull, armor, fuel } = lookUp(content.frames, frame);
  const refits = { hull: 0, armor: 0, fuel: 0 };
  return { frame, hull, armor, fuel, refits, parts: 0, weapons: [{ id: weapon, level: 1 }], slot: 0, upgrades: [], memory: {} };
}

/** Types an upgrade's hooks by its own `figures` and `memory`. */
export function defineUpgrade<Figures extends Record<string, number>, Memory extends Record<string, number>>(
  definition: UpgradeDefinitionIn<World, Figures, Memory>,
): UpgradeDefinition {
  return definition as unknown as UpgradeDefinition;
}

function hold(world: World, mech: Mech, id: string, stacks: number): Held {
  const definition = lookUp(world.content.upgrades, id);
  const memory = { ...definition.memory, ...mech.build.memory[id] };
  if (definition.memory) mech.build.memory[id] = memory;
  const cause = { source: id, attack: 'shot', unit: mech.id };
  const { figures = {}, perStack } = definition;
  return { world, mech, amount: perStack * stacks, figures, memory, cause, definition, running: false };
}

/** Brings a mech's figures and hooks up to date with its build. An upgrade that is new to it enters the room. */
export function refit(world: World, mech: Mech): void {
  const before = world.held.get(mech)?.taken ?? [];
  const taken = mech.build.upgrades.map(({ id, stacks }) => hold(world, mech, id, stacks));
  const ordered = hookOrder(world.content, mech.build).flatMap((id) => taken.filter(({ cause }) => cause.source === id));
  mech.loadout = loadoutOf(world.content, mech.build);
  world.held.set(mech, { ordered, taken });
  for (const held of ordered) {
    if (!before.some(({ definition }) => definition === held.definition)) held.definition.hooks?.entered?.(null, held);
  }
}

export function createMech(content: Content, id: number, build: Build, place: Readonly<Vec>, hostile: boolean): Mech {
  return new Mech(id, place, hostile, lookUp(content.frames, build.frame), build, loadoutOf(content, build));
}

/** Puts a mech into the room. Whoever drives it sets its `command` before each tick. */
export function addMech(world: World, mech: Mech): void {
  world.mechs.push(mech);
  sideOf(world, mech.hostile).push(mech);
  world.physics.add(mech, true);
  refit(world, mech);
}
