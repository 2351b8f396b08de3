import { lookUp, retain } from '../../core/math/lists';
import { distance, type Vec } from '../../core/math/vector';
import { Prop } from '../../core/prop';
import type { World } from '../../core/world';
import { explode } from '../combat/blasts';
import { dropPickup } from './pickups';

export function addProp(world: World, kind: string, place: Readonly<Vec>): Prop {
  const prop = new Prop(world.nextId++, kind, lookUp(world.content.props, kind), place);
  world.props.push(prop);
  world.physics.add(prop, false);
  return prop;
}

export function placeProps(world: World): void {
  for (const kind of Object.keys(world.content.props)) {
    for (const place of world.room.placesOf((tile) => tile.prop === kind)) addProp(world, kind, place);
  }
}

function removeProp(world: World, prop: Prop): void {
  prop.gone = true;
  world.physics.remove(prop);
  world.events.push({ tick: world.run.tick, type: 'propBroken', kind: prop.kind, x: prop.x, z: prop.z });
  if (prop.definition.parts > 0) dropPickup(world, 'parts', prop.definition.parts, prop);
}

function breakProp(world: World, prop: Prop): void {
  const { tick } = world.run;
  const { x, z, id: unit, kind: source } = prop;
  const { charge } = prop.definition;
  if (!charge) removeProp(world, prop);
  else if (prop.fuse === 0) {
    prop.fuse = charge.fuseTicks;
    world.events.push({ tick, type: 'telegraph', source, label: 'FUSE', unit, x, z });
  } else if (--prop.fuse === 0) {
    const cause = { source, attack: 'blast', unit };
    world.events.push({ tick, type: 'attack', ...cause, count: 1, x, z });
    removeProp(world, prop);
    explode(world, prop, charge, cause);
  }
}

const isStanding = (prop: Prop): boolean => !prop.gone;

export function stepProps(world: World): void {
  for (const prop of world.props) {
    const { senseMetres } = prop.definition;
    if (senseMetres && distance(prop, world.player) < senseMetres) prop.hp = 0;
    if (prop.hp <= 0) breakProp(world, prop);
  }
  retain(world.props, isStanding);
}

/** A cleared room salvages its props, so none can block an exit and nobody gains by stalling to break crates. */
export function salvageProps(world: World): void {
  for (const prop of world.props) if (!prop.definition.stays) removeProp(world, prop);
  retain(world.props, isStanding);
}
