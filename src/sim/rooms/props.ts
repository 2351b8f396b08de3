import { explode } from '../combat/blast';
import { retain } from '../math/lists';
import { seconds } from '../math/scalar';
import type { World } from '../run/world';
import { placesOf } from './layout';
import { dropPickup } from './pickups';
import { Prop } from './prop';

export const BARREL = { fuseTicks: seconds(0.7), radius: 3, toEnemies: 70, toPlayer: 20, knock: 16 } as const;
const CRATE_PARTS = 1;

export function placeProps(world: World): void {
  for (const [kind, symbol] of [
    ['crate', 'c'],
    ['barrel', 'b'],
  ] as const) {
    for (const place of placesOf(world.layout, symbol)) {
      const prop = new Prop(world.nextId++, kind, place);
      world.props.push(prop);
      world.physics.add(prop, false);
    }
  }
}

function removeProp(world: World, prop: Prop): void {
  prop.gone = true;
  world.physics.remove(prop);
  world.events.push({ tick: world.run.tick, type: 'propBroken', kind: prop.kind, x: prop.x, z: prop.z });
  if (prop.kind === 'crate') dropPickup(world, 'parts', CRATE_PARTS, prop);
}

function burnFuse(world: World, barrel: Prop): void {
  const { tick } = world.run;
  const { x, z, id: unit } = barrel;
  if (barrel.fuse === 0) {
    barrel.fuse = BARREL.fuseTicks;
    world.events.push({ tick, type: 'telegraph', source: 'barrel', label: 'FUSE', unit, x, z });
  } else if (--barrel.fuse === 0) {
    const cause = { source: 'barrel', attack: 'blast', unit } as const;
    world.events.push({ tick, type: 'attack', ...cause, count: 1, x, z });
    removeProp(world, barrel);
    explode(world, barrel, BARREL, cause);
  }
}

const isStanding = (prop: Prop): boolean => !prop.gone;

export function stepProps(world: World): void {
  for (const prop of world.props) {
    if (prop.hp > 0) continue;
    if (prop.kind === 'crate') removeProp(world, prop);
    else burnFuse(world, prop);
  }
  retain(world.props, isStanding);
}

/** A cleared room salvages its props, so none can block an exit and nobody gains by stalling to break crates. */
export function salvageProps(world: World): void {
  for (const prop of world.props.splice(0)) removeProp(world, prop);
}
