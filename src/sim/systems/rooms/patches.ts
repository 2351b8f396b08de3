import type { Fighter } from '../../core/fighter';
import { HEAVY_FORCE } from '../../core/hit';
import { lookUp } from '../../core/math/lists';
import { seconds } from '../../core/math/scalar';
import { length, normalize, type Vec } from '../../core/math/vector';
import { Mech } from '../../core/mech';
import { isInBox, type Patch } from '../../core/patch';
import type { Unit } from '../../core/unit';
import type { World } from '../../core/world';
import { hurt } from '../combat/hits';
import { inflict } from '../combat/statuses';
import { recruitGrowth } from '../enemies/define';

/** Time to take the room in before anything in it stirs. */
const FIRST_REST_TICKS = seconds(1.5);
/** Hazards hurt one fighter no more often than this. */
const HIT_GAP_TICKS = seconds(0.6);
/** Added each tick, this share of a speed holds a body at that speed, since a push fades by as much. */
const PUSH_SHARE = 0.12;
const HEAVIEST_CARRIED_KG = 100;
const toMiddle: Vec = { x: 0, z: 1 };

/** Neighbours of one kind take turns. */
export function placePatches(world: World): void {
  const { room, content } = world;
  for (const tile of new Set(room.tiles)) {
    if (!tile.patch) continue;
    const definition = lookUp(content.patches, tile.patch);
    const { restTicks, warnTicks, activeTicks, thickness } = definition;
    const halfTurn = activeTicks === Infinity ? 0 : (restTicks + warnTicks + activeTicks) >> 1;
    const boxes = room.gridOf((other) => other === tile).innerBoxes();
    boxes.forEach((box, i) => {
      const wide = box.width >= box.depth;
      const way = i % 2 ? -1 : 1;
      world.patches.push({
        x: box.x,
        z: box.z,
        width: wide ? box.width : (thickness ?? box.width),
        depth: wide ? (thickness ?? box.depth) : box.depth,

        id: world.nextId++,
        kind: tile.id,
        definition,
        along: tile.runs ?? { x: wide ? way : 0, z: wide ? 0 : way },
        state: 'rest',
        ticksLeft: activeTicks === Infinity ? 1 : FIRST_REST_TICKS + (i % 2) * halfTurn,
      });
    });
  }
}

function move(patch: Patch, unit: Unit): void {
  const { carries, draws } = patch.definition;
  const carried = carries && isInBox(patch, unit);
  const toX = patch.x - unit.x;
  const toZ = patch.z - unit.z;
  const speed = carried ? carries : draws && length(toX, toZ) < draws.metres ? draws.speed : 0;
  if (speed === 0 || unit.mass > HEAVIEST_CARRIED_KG) return;
  const along = carried ? patch.along : normalize(toMiddle, toX, toZ);
  unit.push.x += along.x * speed * PUSH_SHARE;
  unit.push.z += along.z * speed * PUSH_SHARE;
}

function actOn(world: World, patch: Patch, fighter: Fighter): void {
  const { grounded, dashable, toFriendly, toHostile, status } = patch.definition;
  const { tick, sector } = world.run;
  const isMech = fighter instanceof Mech;
  if (fighter.hidden || (grounded && fighter.hovers) || (isMech && dashable && fighter.dashTicks > 0)) return;
  move(patch, fighter);
  // The pilot is spared a graze.
  if (toFriendly === 0 || tick < fighter.patchReadyTick || !isInBox(patch, fighter, fighter.hostile ? fighter.radius / 2 : 0))
    return;
  const growth = recruitGrowth(sector - 1);
  const cause = { source: patch.kind, attack: 'hazard', unit: patch.id };
  fighter.patchReadyTick = tick + HIT_GAP_TICKS;
  hurt(
    world,
    fighter,
    fighter.hostile ? toHostile * growth.hp : toFriendly * growth.damage * world.threat.hazardDamage,
    cause,
    HEAVY_FORCE,
  );
  if (status) inflict(world, fighter, status.id, status.strength, cause);
}

function actOnNear(world: World, patch: Patch, fighters: readonly Fighter[]): void {
  const { x, z, width, depth } = patch;
  const drawn = patch.definition.draws?.metres ?? 0;
  for (let i = 0; i < fighters.length; i++) {
    const fighter = fighters[i] as Fighter;
    const reach = drawn + fighter.radius;
    if (Math.abs(fighter.x - x) <= width / 2 + reach && Math.abs(fighter.z - z) <= depth / 2 + reach)
      actOn(world, patch, fighter);
  }
}

function moveOn({ run: { tick }, events }: World, patch: Patch): void {
  const { definition, kind: source, id: unit, x, z } = patch;
  const state = patch.state === 'rest' ? 'warn' : patch.state === 'warn' ? 'active' : 'rest';
  patch.state = state;
  patch.ticksLeft = definition[`${state}Ticks`];
  if (definition.toFriendly === 0) return;
  if (state === 'warn') events.push({ tick, type: 'telegraph', source, label: 'HAZARD', unit, x, z });
  else if (state === 'active') events.push({ tick, type: 'attack', source, attack: 'hazard', unit, count: 1, x, z });
}

/** Hazards work only in a fight. */
export function stepPatches(world: World): void {
  for (const patch of world.patches) {
    if (world.ticksSinceBeaten > 0) {
      patch.state = 'rest';
      patch.ticksLeft = FIRST_REST_TICKS;
    } else if (--patch.ticksLeft <= 0) moveOn(world, patch);
    if (patch.state !== 'active') continue;
    actOnNear(world, patch, world.mechs);
    actOnNear(world, patch, world.enemies);
    if (patch.definition.carries || patch.definition.draws) for (const prop of world.props) move(patch, prop);
  }
}
