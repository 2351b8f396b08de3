import type { Build } from '../../core/build';
import type { Frozen } from '../../core/math/data';
import { at, lookUp } from '../../core/math/lists';
import { Random } from '../../core/math/random';
import type { Vec } from '../../core/math/vector';
import { EXIT_WIDTH, type Exit } from '../../core/room';
import type { RunState } from '../../core/run';
import {
  COMBAT_ROOMS,
  type DealtDoor,
  type Door,
  depthOf,
  isBossRoom,
  nextStop,
  ROOM_KINDS,
  type RoomKind,
} from '../../core/sector';
import { FAMILIES, type Family } from '../../core/upgrade';
import type { Content, World } from '../../core/world';
import { drawFrom } from '../rewards/deck';
import { canAffordMarket } from '../rewards/market';
import { canBuy } from '../rewards/workshop';
import { DUEL, PLAIN_OBJECTIVE, syllabusAt } from './syllabus';

const THRESHOLD_DEPTH = 0.8;
const THIRD_EXIT_CHANCE = 0.5;
/** A second weapon comes early, and a workshop comes before the gate. */
const PROMISED_KINDS: Partial<Record<number, RoomKind>> = { 2: 'armory', [COMBAT_ROOMS - 1]: 'workshop' };
const WEIGHTS: Record<(typeof ROOM_KINDS)[number], number> = {
  combat: 5,
  elite: 3,
  armory: 2,
  repair: 2.5,
  workshop: 2,
  market: 2,
  wager: 2,
};
/** Each upgrade that is owned adds this to its family's weight of 1. */
const LEAN_PER_UPGRADE = 1;
/** What takes a shop's place, in order of preference. */
const SPARE_KINDS = ['repair', 'combat', 'armory'] as const;

function kindsBehind(run: RunState, isDuel: boolean, random: Random): RoomKind[] {
  if (isBossRoom(run)) return ['combat'];
  // The second room's console offers weapons, whatever its door.
  if (depthOf(run) === 1) return random.shuffled(['armory', 'elite']);
  const promised = PROMISED_KINDS[run.room];
  // A special room is never offered straight after its own kind, so no route is all armories. A duel has no elites.
  const deck = ROOM_KINDS.filter(
    (kind) => kind !== promised && (kind === 'combat' || kind !== run.kind) && !(isDuel && kind === 'elite'),
  );
  const count = random.chance(THIRD_EXIT_CHANCE) ? 3 : 2;
  const drawn = drawFrom(
    deck.map((kind) => ({ kind, weight: WEIGHTS[kind] })),
    count,
    random,
  ).map(({ kind }) => kind);
  return random.shuffled((promised ? [promised, ...drawn] : drawn).slice(0, count));
}

function drawFamily({ upgrades }: Content, mech: Frozen<Build>, random: Random): Family {
  const weightOf = (family: Family): number =>
    1 + LEAN_PER_UPGRADE * mech.upgrades.filter(({ id }) => upgrades[id]?.family === family).length;
  return at(
    drawFrom(
      FAMILIES.map((family) => ({ family, weight: weightOf(family) })),
      1,
      random,
    ),
    0,
  ).family;
}

/** The doors out of a room. */
export function dealDoors(content: Content, run: RunState): DealtDoor[] {
  const next = nextStop(run);
  if (isBossRoom(next)) return [{ kind: 'boss', objective: 'boss', terms: null }];
  const random = new Random(run.seed, 'exits', run.sector, run.room);
  const { lesson, objectives } = syllabusAt(content, run.seed, next);
  const deck = objectives
    .map((id) => ({ id, weight: lookUp(content.objectives, id).weight }))
    .filter(({ id, weight }) => weight > 0 && (id === PLAIN_OBJECTIVE || id !== run.objective));
  const kinds = kindsBehind(run, lesson.objective === DUEL, random);
  const drawn = drawFrom(deck, kinds.length, random);
  const handicap = random.pick(Object.keys(content.handicaps));
  const family = drawFamily(content, run.mech, random);
  const doorTo = (kind: RoomKind, i: number): Door => ({
    kind,
    objective: lesson.objective ?? drawn[i]?.id ?? PLAIN_OBJECTIVE,
    terms: kind === 'combat' ? family : kind === 'wager' ? handicap : null,
  });
  const spares = SPARE_KINDS.filter((kind) => !kinds.includes(kind));
  return kinds.map((kind, i) => {
    const spare = kind === 'workshop' ? spares[0] : kind === 'market' ? spares.at(-1) : undefined;
    return { ...doorTo(kind, i), spare: spare && doorTo(spare, i) };
  });
}

function canShop(content: Content, mech: Frozen<Build>, kind: RoomKind): boolean {
  if (kind === 'market') return canAffordMarket(content, mech);
  return (
    kind !== 'workshop' ||
    canBuy(content, mech, 'repair', 0) ||
    mech.weapons.some((_, slot) => canBuy(content, mech, 'forge', slot))
  );
}

/** Puts the doors in the wall: one takes the middle place, and two the outer ones. Call it again when parts or hull change. */
export function settleExits(world: World): void {
  const { content, run, room, doors } = world;
  const places = at([[1], [0, 2], [0, 1, 2]], doors.length - 1);
  const exits = doors.map(({ spare, ...door }, i) => ({
    ...(!spare || canShop(content, run.mech, door.kind) ? door : spare),
    ...room.doorway(at(room.northDoors, at(places, i))),
  }));
  if (exits.some(({ kind }, i) => kind !== world.exits[i]?.kind)) world.exits = exits;
}

export function exitAt(exits: readonly Exit[], point: Vec): Exit | undefined {
  return exits.find(({ x, z }) => point.z >= z - THRESHOLD_DEPTH && point.z <= z && Math.abs(x - point.x) < EXIT_WIDTH / 2);
}
