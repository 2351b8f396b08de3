import { type Build, FIRST_SYSTEM } from '../../core/build';
import { lookUp, retain } from '../../core/math/lists';
import type { Vec } from '../../core/math/vector';
import { Mech } from '../../core/mech';
import type { HookName } from '../../core/upgrade';
import type { Content, Held, World } from '../../core/world';
import { sideOf } from '../combat/sides';
import { report } from '../hooks';
import { addCompanion } from './companions';
import { type Fitting, fittingsOf, loadoutOf, synergiesOf } from './loadout';

export function createBuild(content: Content, frame: string, weapon: string): Build {
  const { hull, armor, fuel } = lookUp(content.frames, frame);
  const gear = { weapons: [{ id: weapon, level: 1 }], slot: 0, upgrades: [], system: FIRST_SYSTEM, charge: 0, synergies: [] };
  return { frame, hull, armor, fuel, refits: { hull: 0, armor: 0, fuel: 0 }, parts: 0, ...gear, memory: {} };
}

function hold(world: World, mech: Mech, { id, definition, amount }: Fitting): Held {
  // The same object as before, since a hook that refits the mech is followed by others that still hold theirs.
  const memory = Object.assign(mech.build.memory[id] ?? {}, { ...definition.memory, ...mech.build.memory[id] });
  if (definition.memory) mech.build.memory[id] = memory;
  const cause = { source: id, attack: 'shot', unit: mech.id };
  return {
    world,
    mech,
    amount,
    figures: definition.figures ?? {},
    memory,
    cause,
    definition,
    running: false,
    readyTick: 0,
    count: 0,
    slotTicks: [0, 0, 0, 0],
  };
}

function announceSynergies(world: World, mech: Mech): void {
  const formed = synergiesOf(world.content, mech.build);
  for (const id of formed) {
    if (!mech.build.synergies.includes(id)) report(world, mech, { tick: world.run.tick, type: 'synergyFormed', id });
  }
  mech.build.synergies = formed;
}

/** Brings a mech's figures, hooks and escorts up to date with its build. What is new to it enters the room. */
export function refit(world: World, mech: Mech): void {
  const before = world.held.get(mech)?.taken ?? [];
  const ordered = fittingsOf(world.content, mech.build).map((fitting) => hold(world, mech, fitting));
  const ids = mech.build.upgrades.map(({ id }) => id);
  const placeOf = ({ cause }: Held): number => (ids.includes(cause.source) ? ids.indexOf(cause.source) : ids.length);
  const byHook: Partial<Record<HookName, Held[]>> = {};
  for (const held of ordered) {
    for (const name of Object.keys(held.definition.hooks ?? {}) as HookName[]) byHook[name] = [...(byHook[name] ?? []), held];
  }
  mech.loadout = loadoutOf(world.content, mech.build);
  world.held.set(mech, { byHook, taken: ordered.toSorted((a, b) => placeOf(a) - placeOf(b)) });
  retain(world.companions, ({ held }) => held.mech !== mech);
  announceSynergies(world, mech);
  for (const held of ordered) {
    for (const escort of held.definition.escorts ?? []) addCompanion(held, escort, mech, Infinity);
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
  if (mech.hovers) {
    for (const box of world.room.cover.wallBoxes()) world.physics.addWall(box, 'hover');
    world.physics.setLevel(mech, 'hover');
  }
  refit(world, mech);
}
