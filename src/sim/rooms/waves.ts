import { ENEMIES } from '../enemies/catalog';
import { spawnEnemy } from '../enemies/enemy';
import { at } from '../math/lists';
import { seconds } from '../math/scalar';
import { distance, type Vec } from '../math/vector';
import type { World } from '../run/world';
import type { Recruit, Squad } from './encounters';
import { CELL_CENTRES } from './grid';
import { placesOf } from './layout';

export interface SpawnMark extends Vec {
  readonly recruit: Recruit;
  ticksLeft: number;
}

export const SPAWN_MARK_TICKS = seconds(0.8);
/** The rule is 5 m; the margin covers a player who is walking that way. */
const SPAWN_GAP_METRES = 7;
const FIRST_WAVE_TICK = seconds(1);
/** The next wave comes when this few enemies are left. */
const STRAGGLERS = 2;

function markSquad(world: World, squad: Squad): void {
  const { player } = world;
  const isFar = (place: Vec): boolean => distance(place, player) >= SPAWN_GAP_METRES;
  const points = placesOf(world.layout, 's');
  const origin = world.random.pick(points.some(isFar) ? points.filter(isFar) : points);
  const taken: Vec[] = [...world.props, ...world.enemies, ...world.spawnMarks];
  const floor = CELL_CENTRES.filter((cell) => !world.grid.isSolidAt(cell) && isFar(cell));
  const free = floor.filter((cell) => taken.every((other) => distance(cell, other) > 1.2));
  const places = (free.length >= squad.length ? free : floor)
    .sort((a, b) => distance(a, origin) - distance(b, origin))
    .slice(0, squad.length)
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
    spawnEnemy(world, mark.recruit.id, ENEMIES[mark.recruit.id], mark, mark.recruit.elite);
  }
  if (marks.length > 0 || world.enemies.length > STRAGGLERS || world.roomTick < FIRST_WAVE_TICK) return;
  const wave = world.waves.shift();
  if (wave) for (const squad of wave) markSquad(world, squad);
}
