import { type Layout, mirrored, type Tile } from '../../core/layout';
import { at, lookUp } from '../../core/math/lists';
import { Random } from '../../core/math/random';
import { Room } from '../../core/room';
import type { RunState } from '../../core/run';
import { placeIndexOf } from '../../core/sector';
import type { Content } from '../../core/world';
import { syllabusAt } from './syllabus';

const CACHE = { chance: 0.45, symbol: '$', wall: '#' } as const;

/** Now and then one wall that can be shot from the floor is hollow. */
function withCache(layout: Layout, { tiles }: Content, random: Random): Layout {
  const { cells, columns } = layout;
  const isOpen = (cell: number): boolean =>
    cells[cell] !== undefined && !lookUp(tiles, cells[cell]).stopsBodies && !lookUp(tiles, cells[cell]).shunned;
  const walls = [...cells].flatMap((symbol, cell) => (symbol === CACHE.wall && isOpen(cell + columns) ? cell : []));
  if (walls.length === 0 || !random.chance(CACHE.chance)) return layout;
  const cell = random.pick(walls);
  return { ...layout, cells: cells.slice(0, cell) + CACHE.symbol + cells.slice(cell + 1) };
}

/** A place's layouts are shuffled once for a sector, and so none comes twice in it. `arena` names those kept for one thing. */
export function drawRoom(content: Content, run: RunState, arena: string, random: Random): Room {
  const arenas = content.arenas[arena.toLowerCase()];
  if (arenas) return new Room(mirrored(random.pick(arenas), random.chance(0.5), false), content.tiles);
  const layouts = new Random(run.seed, 'layouts', run.sector).shuffled(at(content.places, placeIndexOf(run.sector)).layouts);
  const layout = mirrored(at(layouts, (run.room - 1) % layouts.length), random.chance(0.5), random.chance(0.5));
  if (syllabusAt(content, run.seed, run).hazards) return new Room(withCache(layout, content, random), content.tiles);
  const isHarmful = ({ patch, prop }: Tile): boolean => Boolean(patch ?? (prop && lookUp(content.props, prop).charge));
  const cells = Array.from(layout.cells, (symbol) => (isHarmful(lookUp(content.tiles, symbol)) ? '.' : symbol)).join('');
  return new Room({ ...layout, cells }, content.tiles);
}
