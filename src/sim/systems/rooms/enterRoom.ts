import type { GameEvent } from '../../core/events';
import { PILOT_ID } from '../../core/hit';
import { mirrored } from '../../core/layout';
import { at, lookUp } from '../../core/math/lists';
import { Random } from '../../core/math/random';
import { type Havok, Physics } from '../../core/physics';
import { Room } from '../../core/room';
import type { RunState } from '../../core/run';
import { ShotPool } from '../../core/shot';
import { TargetIndex } from '../../core/targetIndex';
import type { Content, World } from '../../core/world';
import { spawnEnemy } from '../enemies/spawn';
import { addMech, createMech } from '../mechs/assembly';
import { drawBoss } from './bossDraw';
import { composeWaves } from './encounters';
import { exitKinds, placeExits } from './exits';
import { placeProps } from './props';

function drawRoom(content: Content, run: RunState, bossId: string | undefined, random: Random): Room {
  const layouts = lookUp(content.layouts, bossId?.toLowerCase() ?? 'combat');
  const fresh = layouts.filter(({ id }) => id !== run.lastLayout);
  const layout = random.pick(fresh.length > 0 ? fresh : layouts);
  return new Room(mirrored(layout, random.chance(0.5), !bossId && random.chance(0.5)), content.tiles);
}

/** Builds the room that `run` stands at, in a fresh Havok world. */
export function enterRoom(havok: Havok, content: Content, run: RunState, events: GameEvent[]): World {
  const { seed, sector, kind, tick, wonRoom } = run;
  const boss = kind === 'boss' ? drawBoss(content, run) : null;
  const random = new Random(seed, 'layout', sector, run.room);
  const room = drawRoom(content, run, boss?.id, random);
  const start = wonRoom && !room.walls.isSolidAt(wonRoom) ? wonRoom : room.entry;
  const world: World = {
    content,
    threat: at(content.threats, run.threat),
    run,
    events,
    physics: new Physics(havok),
    random: new Random(seed, 'combat', sector, run.room),
    room,
    flows: new Map(),
    exits: placeExits(room, exitKinds(run)),
    player: createMech(content, PILOT_ID, run.mech, start, false),
    mechs: [],
    held: new Map(),
    companions: [],
    delayed: [],
    enemies: [],
    friendlies: [],
    hostiles: [],
    props: [],
    wrecks: [],
    targets: new TargetIndex(room.cover),
    shots: new ShotPool(),
    hazards: [],
    pickups: [],
    waves: boss || wonRoom ? [] : composeWaves(content, run, random),
    spawnMarks: [],
    boss: null,
    bossFierce: false,
    offer: null,
    phase: 'combat',
    outcome: null,
    atVictory: false,
    roomTick: 0,
    ticksSinceBeaten: 0,
    ticksSinceClear: 0,
    hookDepth: 0,
    nextId: PILOT_ID + 1,
  };
  run.lastLayout = room.layout.id;
  run.wonRoom = null;
  for (const box of room.walls.wallBoxes()) world.physics.addWall(box, 'floor');
  events.push({ tick, type: 'roomEntered', sector, room: run.room, kind, layout: room.layout.id });
  addMech(world, world.player);
  if (boss) {
    run.lastBossType = lookUp(content.bosses, boss.id).bossType;
    run.bossesMet[boss.id] = (run.bossesMet[boss.id] ?? 0) + 1;
    run.forcedBoss = null;
  }
  if (wonRoom) {
    const { offer, atVictory } = wonRoom;
    return Object.assign(world, { offer, atVictory, phase: offer ? 'reward' : 'exits', ticksSinceClear: 1 } as const);
  }
  placeProps(world);
  if (boss) {
    const anchors = room.placesOf((tile) => tile.marks === 'anchor');
    world.boss = spawnEnemy(world, boss.id, at(anchors, 0), boss.trait);
    events.push({ tick, type: 'bossSpawned', bossType: world.boss.kind, bossId: boss.id, hpMax: world.boss.hpMax });
  }
  return world;
}
