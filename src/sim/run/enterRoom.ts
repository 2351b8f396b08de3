import { BOSSES, drawBossType } from '../bosses/catalog';
import { ShotPool } from '../combat/shot';
import { TargetIndex } from '../combat/targetIndex';
import { spawnEnemy } from '../enemies/enemy';
import type { GameEvent } from '../events';
import { at } from '../math/lists';
import { Random } from '../math/random';
import { length } from '../math/vector';
import { loadoutOf } from '../mech/loadout';
import { Player } from '../mech/player';
import { type Havok, Physics } from '../physics/physics';
import { composeWaves } from '../rooms/encounters';
import { drawExits } from '../rooms/exits';
import { FlowField } from '../rooms/flowField';
import { CELL_CENTRES, ENTRY_CELL, Grid } from '../rooms/grid';
import { mirrored, placesOf } from '../rooms/layout';
import { layoutsIn } from '../rooms/layouts';
import { placeProps } from '../rooms/props';
import type { RunState } from './state';
import type { World } from './world';

/** Builds the room that `run` stands at, in a fresh Havok world. */
export function enterRoom(havok: Havok, run: RunState, events: GameEvent[]): World {
  const { seed, sector, room, kind, tick } = run;
  const bossType = kind === 'boss' ? drawBossType(run) : null;
  const random = new Random(seed, 'layout', sector, room);
  const choices = layoutsIn(bossType?.toLowerCase() ?? 'combat').filter(({ id }) => id !== run.lastLayout);
  const layout = mirrored(random.pick(choices), random.chance(0.5), !bossType && random.chance(0.5));
  const grid = new Grid(layout.cells);
  const floor = CELL_CENTRES.filter((cell) => !grid.isSolidAt(cell));
  const world: World = {
    run,
    events,
    physics: new Physics(havok),
    random: new Random(seed, 'combat', sector, room),
    layout,
    grid,
    flow: new FlowField(grid),
    exits: drawExits(run),
    console: floor.reduce((best, cell) => (length(cell.x, cell.z) < length(best.x, best.z) ? cell : best)),
    player: new Player(at(CELL_CENTRES, ENTRY_CELL)),
    enemies: [],
    props: [],
    targets: new TargetIndex(),
    shots: new ShotPool(),
    hazards: [],
    pickups: [],
    waves: bossType ? [] : composeWaves(run, random),
    spawnMarks: [],
    loadout: loadoutOf(run.mech),
    boss: null,
    offer: null,
    phase: 'combat',
    outcome: null,
    atVictory: false,
    roomTick: 0,
    ticksSinceBeaten: 0,
    ticksSinceClear: 0,
    nextId: 1,
  };
  run.lastLayout = layout.id;
  for (const box of grid.wallBoxes()) world.physics.addWall(box);
  world.physics.add(world.player, true);
  placeProps(world);
  events.push({ tick, type: 'roomEntered', sector, room, kind, layout: layout.id });
  if (bossType) {
    run.lastBossType = bossType;
    run.forcedBoss = null;
    world.boss = spawnEnemy(world, bossType, BOSSES[bossType], at(placesOf(layout, 'A'), 0), null);
    events.push({ tick, type: 'bossSpawned', bossType, hpMax: world.boss.hpMax });
  }
  return world;
}
