import { Grid } from '../core/grid';
import { at, bestBy } from '../core/math/lists';
import { seconds, TICK_SECONDS, TICKS_PER_SECOND } from '../core/math/scalar';
import { distance, type Vec } from '../core/math/vector';
import { ZONE_COUNT, ZONE_RADIUS } from '../core/objective';
import { placeIndexOf } from '../core/sector';
import type { Enemy, ObjectiveDefinition, World } from '../core/world';
import { spawnEnemy } from '../systems/enemies/spawn';
import { spawnRival } from '../systems/mechs/rivals';
import { drawWaves, promote } from '../systems/rooms/encounters';
import { dropPickup } from '../systems/rooms/pickups';
import { addDeed } from '../systems/rooms/scoring';
import { markSquad, SPAWN_MARK_TICKS } from '../systems/rooms/waves';

const TICKS_A_ZONE = seconds(7.4);
const GENERATORS = 3;
const COUNTDOWN_TICKS = seconds(29);
const CONVOY = { haulers: 3, gapTicks: seconds(4.3), arrivalMetres: 1.3 } as const;
const RANGE_RESPAWN_TICKS = seconds(1);
/** Places this far apart are far enough. */
const SPREAD_METRES = 12;

/** `count` open places, each as far as can be from the pilot and from those before it, but off the walls. */
function spreadPlaces({ room, player, props }: World, count: number): Vec[] {
  const safe = room.safeFloor.filter((place) => props.every((prop) => distance(prop, place) > 1));
  const cells = new Set(safe.map((place) => room.walls.cellAt(place)));
  const unsafe = new Grid(room.layout.columns, room.layout.rows, (cell) => !cells.has(cell));
  const rated = safe.map((place) => ({ place, open: unsafe.openAround(place), gap: SPREAD_METRES }));
  const taken: Vec[] = [];
  while (taken.length < count) {
    for (const each of rated) each.gap = Math.min(each.gap, distance(taken.at(-1) ?? player, each.place));
    taken.push({ ...bestBy(rated, ({ open, gap }) => gap + open * 1.5).place });
  }
  return taken;
}

/** What is still standing shuts down, and no more come. */
function standDown(world: World): true {
  world.waves.length = 0;
  world.spawnMarks.length = 0;
  for (const enemy of world.enemies) {
    if (enemy.hp <= 0) continue;
    Object.assign(enemy, { hp: 0, withdrawn: true });
    world.events.push({ tick: world.run.tick, type: 'shutDown', kind: enemy.kind, elite: enemy.elite, x: enemy.x, z: enemy.z });
    // An elite's parts were promised at the door.
    if (enemy.bounty > 0) dropPickup(world, 'parts', enemy.bounty, enemy);
  }
  return true;
}

const isQuiet = ({ hostiles, waves, spawnMarks }: World): boolean => hostiles.length + waves.length + spawnMarks.length === 0;

function countGoals({ enemies }: World): number {
  let count = 0;
  for (const { definition, hp } of enemies) if (definition.isGoal && hp > 0) count++;
  return count;
}

const hold: ObjectiveDefinition = {
  weight: 1,
  parSeconds: 29,
  budget: 0.85,
  clock: { waves: 6, gapTicks: seconds(6) },
  begin(world) {
    Object.assign(world.objective, { zones: spreadPlaces(world, ZONE_COUNT), left: ZONE_COUNT });
  },
  step(world) {
    const { objective, player, run } = world;
    const zone = at(objective.zones, 0);
    const total = ZONE_COUNT * TICKS_A_ZONE;
    if (distance(player, zone) > ZONE_RADIUS) return false;
    const ticks = Math.round(objective.progress * total) + 1;
    objective.progress = ticks / total;
    if (ticks % TICKS_A_ZONE > 0) return false;
    objective.zones.shift();
    world.events.push({ tick: run.tick, type: 'zoneHeld', ...zone });
    return --objective.left === 0 && standDown(world);
  },
};

const generators: ObjectiveDefinition = {
  weight: 1,
  parSeconds: 23,
  budget: 0.65,
  clock: { waves: 6, gapTicks: seconds(8) },
  begin(world) {
    for (const place of spreadPlaces(world, GENERATORS)) spawnEnemy(world, 'generator', place);
    world.objective.left = GENERATORS;
  },
  step(world) {
    const { objective } = world;
    objective.left = countGoals(world);
    objective.progress = 1 - objective.left / GENERATORS;
    return objective.left === 0 && standDown(world);
  },
};

/** Its par is the countdown less a second, so the bonus is for killing all that it sends. */
const survive: ObjectiveDefinition = {
  weight: 1,
  parSeconds: 28,
  budget: 1.1,
  clock: { waves: 6, gapTicks: seconds(5.5) },
  begin({ objective }) {
    objective.left = COUNTDOWN_TICKS * TICK_SECONDS;
  },
  step(world) {
    const { objective, roomTick } = world;
    objective.progress = roomTick / COUNTDOWN_TICKS;
    objective.left = Math.ceil((COUNTDOWN_TICKS - roomTick) / TICKS_PER_SECOND);
    return isQuiet(world) || (roomTick >= COUNTDOWN_TICKS && standDown(world));
  },
};

/** The safe cell that lies furthest to one side, near the room's middle line. */
function endOf({ room }: World, side: number): Vec {
  return { ...bestBy(room.safeFloor, ({ x, z }) => x * side - Math.abs(z) * 0.4) };
}

/** A hauler that gets away pays nothing, and sends back an elite. */
function getAway(world: World, hauler: Enemy): void {
  const [wave = []] = drawWaves(world, 1, 3, world.random);
  promote(world.content, [wave], 1, world.random);
  for (const squad of wave) markSquad(world, squad);
  Object.assign(hauler, { hp: 0, withdrawn: true });
  world.events.push({ tick: world.run.tick, type: 'escaped', x: hauler.x, z: hauler.z, facing: { ...hauler.facing } });
}

const convoy: ObjectiveDefinition = {
  weight: 1,
  parSeconds: 22,
  budget: 0.55,
  clock: { waves: 4, gapTicks: seconds(9) },
  begin(world) {
    Object.assign(world.objective, { goal: endOf(world, world.random.chance(0.5) ? 1 : -1), left: CONVOY.haulers });
  },
  step(world) {
    const { objective, roomTick, enemies, events } = world;
    const goal = objective.goal ?? world.room.console;
    const sent = Math.min(CONVOY.haulers, Math.ceil(roomTick / CONVOY.gapTicks));
    if (roomTick % CONVOY.gapTicks === 1 && roomTick < CONVOY.haulers * CONVOY.gapTicks) {
      const { x, z } = endOf(world, -Math.sign(goal.x));
      world.spawnMarks.push({ x, z, recruit: { id: 'hauler', elite: null }, ticksLeft: SPAWN_MARK_TICKS });
      events.push({ tick: world.run.tick, type: 'spawnMarked', kind: 'hauler', x, z });
    }
    for (const enemy of enemies)
      if (enemy.definition.isGoal && enemy.hp > 0 && distance(enemy, goal) < CONVOY.arrivalMetres) getAway(world, enemy);
    for (const event of events)
      if (event.type === 'enemyKilled' && event.kind === 'hauler') objective.progress += 1 / CONVOY.haulers;
    objective.left =
      CONVOY.haulers - sent + countGoals(world) + world.spawnMarks.filter(({ recruit }) => recruit.id === 'hauler').length;
    addDeed(world, 'convoys', objective.left === 0 && objective.progress > 0.99);
    return objective.left === 0;
  },
};

const duel: ObjectiveDefinition = {
  weight: 0,
  parSeconds: 20,
  budget: 0,
  begin(world) {
    const { rivals } = world.content;
    const sector = placeIndexOf(world.run.sector) + 1;
    spawnRival(world, world.random.pick(Object.keys(rivals).filter((id) => rivals[id]?.sector === sector)));
  },
};

/** The hangar's firing range. It never ends, and each dummy is soon replaced. */
const range: ObjectiveDefinition = {
  weight: 0,
  parSeconds: 1,
  budget: 0,
  step(world) {
    if (world.roomTick % RANGE_RESPAWN_TICKS !== 1) return false;
    for (const place of world.room.placesOf((tile) => tile.marks === 'anchor')) {
      const cell = world.room.walls.cellAt(place);
      if (!world.enemies.some(({ anchor }) => anchor === cell)) spawnEnemy(world, 'dummy', place).anchor = cell;
    }
    return false;
  },
};

export const OBJECTIVES = {
  clear: { weight: 2, parSeconds: 23, budget: 1 },
  hold,
  generators,
  survive,
  convoy,
  duel,
  boss: { weight: 0, parSeconds: 50, budget: 0 },
  range,
} satisfies Record<string, ObjectiveDefinition>;
