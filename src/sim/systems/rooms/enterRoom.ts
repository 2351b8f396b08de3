import type { GameEvent } from '../../core/events';
import { PILOT_ID } from '../../core/hit';
import { at, lookUp } from '../../core/math/lists';
import { Random } from '../../core/math/random';
import { expectFractions, sharedShape } from '../../core/math/shapes';
import { type Havok, Physics } from '../../core/physics';
import type { RunState } from '../../core/run';
import { ShotPool } from '../../core/shot';
import { Targets } from '../../core/targetIndex';
import type { Content, ThreatRules, World } from '../../core/world';
import { spawnEnemy } from '../enemies/spawn';
import { addMech, createMech } from '../mechs/assembly';
import { drawBoss } from './bossDraw';
import { drawRoom } from './drawRoom';
import { composeWaves } from './encounters';
import { dealDoors, settleExits } from './exits';
import { placePatches } from './patches';
import { placeProps } from './props';

function rulesFor(content: Content, { threat, kind, terms }: RunState): ThreatRules {
  const rules = at(content.threats, threat);
  return kind === 'wager' && terms ? sharedShape({ ...rules, ...lookUp(content.handicaps, terms)(rules) }) : rules;
}

/** Builds the room that `run` stands at, in a fresh Havok world. */
export function enterRoom(havok: Havok, content: Content, run: RunState, events: GameEvent[]): World {
  const { seed, sector, kind, objective, tick, wonRoom } = run;
  const threat = rulesFor(content, run);
  const boss = kind === 'boss' ? drawBoss(content, run, threat.bossTraits) : null;
  const random = new Random(seed, 'layout', sector, run.room);
  const room = drawRoom(content, run, boss?.id ?? objective, random);
  const start = wonRoom && !room.walls.isSolidAt(wonRoom) ? wonRoom : room.entry;
  const world: World = {
    content,
    threat,
    run,
    events,
    physics: new Physics(havok),
    random: new Random(seed, 'combat', sector, run.room),
    room,
    flows: new Map(),
    doors: dealDoors(content, run),
    exits: [],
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
    targets: new Targets(room.cover),
    shots: new ShotPool(),
    hazards: [],
    pickups: [],
    waves: wonRoom ? [] : composeWaves({ content, run, threat, room }, random),
    spawnMarks: [],
    patches: [],
    objective: {
      kind: objective,
      progress: 0,
      left: 0,
      done: !lookUp(content.objectives, objective).step,
      zones: [],
      goal: null,
    },
    waveTick: 0,
    salvageOwed: 0,
    showing: { damage: 0, staggers: 0 },
    result: null,
    bonuses: [],
    waitingOffer: null,
    extraWaveOpen: false,
    stock: [],
    rival: null,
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
  expectFractions(world, ['salvageOwed']);
  expectFractions(world.objective, ['progress', 'left']);
  run.wonRoom = null;

  for (const box of room.walls.wallBoxes()) world.physics.addWall(box, 'floor');
  const { id: layout, columns: width, rows: height } = room.layout;
  events.push({ tick, type: 'roomEntered', sector, room: run.room, kind, layout, objective, width, height });
  addMech(world, world.player);
  settleExits(world);
  if (boss) {
    run.lastBossType = lookUp(content.bosses, boss.id).bossType;
    run.bossesMet[boss.id] = (run.bossesMet[boss.id] ?? 0) + 1;
    run.forcedBoss = null;
  }
  if (wonRoom) {
    const { offer, atVictory } = wonRoom;
    return Object.assign(world, {
      offer,
      atVictory,
      phase: offer ? 'reward' : 'exits',
      ticksSinceBeaten: 1,
      ticksSinceClear: 1,
    } as const);
  }
  if (threat.entryArmor < 1) run.mech.armor = Math.min(run.mech.armor, world.player.loadout.stats.armorMax * threat.entryArmor);
  placeProps(world);
  placePatches(world);
  lookUp(content.objectives, objective).begin?.(world);
  if (boss) {
    const anchors = room.placesOf((tile) => tile.marks === 'anchor');
    world.boss = spawnEnemy(world, boss.id, at(anchors, 0), boss.trait);
    events.push({ tick, type: 'bossSpawned', bossType: world.boss.kind, bossId: boss.id, hpMax: world.boss.hpMax });
  }
  return world;
}
