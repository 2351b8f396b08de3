// Attacks that mark the floor and then strike it.

import type { Fighter } from '../../core/fighter';
import type { Hazard } from '../../core/hazard';
import { PLAIN_FORCE } from '../../core/hit';
import { at } from '../../core/math/lists';
import { DEGREES, seconds, TICKS_PER_SECOND } from '../../core/math/scalar';
import { distance, length, normalize, pointAt, rotate, type Vec } from '../../core/math/vector';
import type { Attack, Enemy, EnemyDefinition, World } from '../../core/world';
import { addHazard, markBlast } from '../../systems/combat/hazards';
import { later } from '../../systems/hooks';
import { dropPickup } from '../../systems/rooms/pickups';
import { addProp } from '../../systems/rooms/props';
import { bossAttack, type Timing } from './shots';

const MOLTEN = { ticks: seconds(9), gapTicks: seconds(0.5), share: 0.3, most: 9 } as const;
const MAX_RUBBLE = 8;

/** A place to strike, and how many seconds after the first its mark appears. */
type Spot = Vec & { readonly after: number };
export type Plan = (world: World, enemy: Enemy) => Spot[];

export interface Shell {
  readonly radius: number;
  /** Seconds from its mark to its blast. */
  readonly flight: number;
  readonly leaves?: 'molten' | 'rubble';
  readonly grounded?: true;
}

function leave(world: World, { x, z, radius, cause, blast }: Hazard, what: Shell['leaves']): void {
  if (what === 'molten' && world.hazards.filter(({ kind }) => kind === 'molten').length < MOLTEN.most) {
    const harm = { damage: (blast?.toFriendly ?? 0) * MOLTEN.share, force: PLAIN_FORCE, gapTicks: MOLTEN.gapTicks };
    addHazard(world, { x, z }, { kind: 'molten', radius: radius * 0.8, ticks: MOLTEN.ticks, cause, hostile: true, harm });
  } else if (what === 'rubble' && world.props.filter(({ kind }) => kind === 'rubble').length < MAX_RUBBLE) {
    const place = at(world.room.walls.centres, world.room.walls.cellAt({ x, z }));
    if ([...world.mechs, ...world.enemies, ...world.props].every((unit) => distance(unit, place) > unit.radius + 0.8))
      addProp(world, 'rubble', place);
  }
}

/** Marks the spots that lie on the floor, each in its time. Returns how many those are. */
export function shellFloor(
  world: World,
  enemy: Enemy,
  attack: string,
  damage: number,
  shell: Shell,
  spots: readonly Spot[],
): number {
  const { radius, flight, leaves, grounded } = shell;
  const blast = { radius, toHostile: 0, toFriendly: damage * enemy.damageScale, knock: 8, ...(grounded && { grounded }) };
  const onFloor = spots.filter((spot) => !world.room.walls.isSolidAt(spot));
  for (const spot of onFloor) {
    later(world, seconds(spot.after), () =>
      markBlast(world, spot, blast, seconds(flight), { source: enemy.kind, attack }, 'SHELL', (hazard) =>
        leave(world, hazard, leaves),
      ),
    );
  }
  return onFloor.length;
}

export function bombard(name: string, timing: Timing, shell: Shell, plan: Plan): Attack {
  return bossAttack(
    name,
    timing.opens === 'windup' ? 'OVERLOAD' : 'SHELL',
    { shape: 'puff', size: 1.5 },
    {
      mobile: true,
      duration: seconds(0.8),
      ...timing,
      release: (world, enemy) => ({ count: shellFloor(world, enemy, name, timing.damage, shell, plan(world, enemy)) }),
    },
  );
}

/** Where a target will be after `span` seconds if it keeps going, short of any wall. */
export function aheadOf(world: World, { x, z, previous }: Fighter, span: number): Vec {
  const along = normalize({ x: 0, z: 0 }, x - previous.x, z - previous.z);
  const speed = Math.min(8, length(x - previous.x, z - previous.z) * TICKS_PER_SECOND);
  const metres = Math.max(0, world.room.cover.trace({ x, z }, along, speed * span) - 0.3);
  return { x: x + along.x * metres, z: z + along.z * metres };
}

/** Along the target's path: where it is, and where it will be after each of these seconds. */
export const alongPath =
  (...spans: number[]): Plan =>
  (world, { target }) =>
    [0, ...spans].map((span) => ({ ...aheadOf(world, target, span), after: 0 }));

/** A line that walks from the attacker through its target, turned by each of `degrees`. */
export const lineToward =
  (count: number, stepMetres: number, ...degrees: number[]): Plan =>
  (_, enemy) =>
    degrees.flatMap((turned) => {
      const along = rotate({ x: 0, z: 0 }, pointAt({ x: 0, z: 0 }, enemy, enemy.target), turned * DEGREES);
      return Array.from({ length: count }, (_, i) => ({
        x: enemy.x + along.x * stepMetres * (i + 1),
        z: enemy.z + along.z * stepMetres * (i + 1),
        after: i * 0.09,
      }));
    });

/** A ring round the target, whose middle is safe. */
export const ringAround =
  (count: number, metres: number): Plan =>
  (_, { target }) =>
    Array.from({ length: count }, (_, i) => {
      const { x, z } = rotate({ x: 0, z: 0 }, { x: 0, z: metres }, (i * 2 * Math.PI) / count);
      return { x: target.x + x, z: target.z + z, after: 0 };
    });

/** Rows that walk across the room from the far side of the target, with one lane left open. */
export const creepingRows =
  (stepMetres: number): Plan =>
  ({ room, random }, { target }) => {
    const count = (metres: number): number => Math.ceil(metres / stepMetres);
    const [columns, rows] = [count(room.width), count(room.depth)];
    const lane = random.int(0, rows - 1);
    const way = target.x > 0 ? 1 : -1;
    return Array.from({ length: columns * rows }, (_, i) => ({ column: Math.floor(i / rows), row: i % rows }))
      .filter(({ row }) => row !== lane)
      .map(({ column, row }) => ({
        x: way * ((column + 0.5) / columns - 0.5) * room.width,
        z: ((row + 0.5) / rows - 0.5) * room.depth,
        after: column * 0.45,
      }));
  };

const COLLAPSE = { radius: 1.6, flight: 1.3, leaves: 'rubble' } as const;

const REPAIR_HULL = 40;

/** Each new phase brings part of the roof down, with half of the pillars that still stand, and shakes a repair kit loose. */
export const collapse: EnemyDefinition['onPhase'] = (world, boss) => {
  const pillars = world.props.filter(({ kind }) => kind === 'pillar');
  for (const pillar of world.random.shuffled(pillars).slice(0, Math.ceil(pillars.length / 2))) pillar.hp = 0;
  const spots = world.random.shuffled(world.room.floor).slice(0, 6);
  // A threat level can start a boss in a later phase, while its name card would hide the marks.
  const wait = boss.state === 'arriving' ? boss.timer / TICKS_PER_SECOND : 0;
  if (world.threat.repairKits) dropPickup(world, 'repair', REPAIR_HULL, world.room.console);
  shellFloor(
    world,
    boss,
    'collapse',
    10,
    COLLAPSE,
    spots.map((spot, i) => ({ ...spot, after: wait + i * 0.15 })),
  );
};
