import { at, lookUp } from '../../core/math/lists';
import { seconds } from '../../core/math/scalar';
import { distance, length, type Vec } from '../../core/math/vector';
import type { SpawnMark, Squad, World } from '../../core/world';
import { spawnEnemy } from '../enemies/spawn';

export const SPAWN_MARK_TICKS = seconds(0.8);
/** The rule is 5 m; the margin covers a player who is walking that way. */
const SPAWN_GAP_METRES = 7;
const FIRST_WAVE_TICK = seconds(1);
/** The next wave comes when this few enemies are left. */
const STRAGGLERS = 2;

export function markSquad(world: World, squad: Squad): void {
  const { player } = world;
  const isFar = (place: Vec): boolean => distance(place, player) >= SPAWN_GAP_METRES;
  const points = world.room.placesOf((tile) => tile.marks === 'spawn');
  const origin = world.random.pick(points.some(isFar) ? points.filter(isFar) : points);
  const taken = [...world.props, ...world.enemies, ...world.spawnMarks].map(({ x, z }) => ({ x, z }));
  const floor = world.room.safeFloor.filter(isFar);
  const free = floor.filter((cell) => taken.every(({ x, z }) => length(cell.x - x, cell.z - z) > 1.2));
  const places = (free.length >= squad.length ? free : floor)
    .map((place) => ({ place, gap: distance(place, origin) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, squad.length)
    .map(({ place }) => place)
    .sort((a, b) => distance(a, player) - distance(b, player));
  squad.forEach((recruit, i) => {
    const { x, z } = at(places, i % places.length);
    world.spawnMarks.push({ x, z, recruit, ticksLeft: SPAWN_MARK_TICKS });
    world.events.push({ tick: world.run.tick, type: 'spawnMarked', kind: recruit.id, x, z });
  });
}

export function stepWaves(world: World): void {
  const marks = world.spawnMarks;
  for (const mark of marks) mark.ticksLeft--;
  while (marks[0]?.ticksLeft === 0) {
    const mark = marks.shift() as SpawnMark;
    const enemy = spawnEnemy(world, mark.recruit.id, mark, mark.recruit.elite);
    if (mark.recruit.unpaid) enemy.bounty = 0;
  }
  if (marks.length > 0 || world.waves.length === 0 || world.roomTick < FIRST_WAVE_TICK) return;
  const gapTicks = world.objective.done
    ? Infinity
    : (lookUp(world.content.objectives, world.objective.kind).clock?.gapTicks ?? Infinity);
  let standing = 0;
  for (const enemy of world.enemies) if (!enemy.definition.isGoal) standing++;
  if (standing > STRAGGLERS && world.roomTick - world.waveTick < gapTicks) return;
  world.waveTick = world.roomTick;
  for (const squad of world.waves.shift() ?? []) markSquad(world, squad);
}
