import type { HavokPhysicsWithBindings, HP_BodyId, HP_ShapeId, HP_WorldId } from '@babylonjs/havok';
import { TICK_SECONDS } from './math/scalar';
import type { Vec } from './math/vector';

export type Havok = HavokPhysicsWithBindings;

/** The export beneath `HP_Body_SetLinearVelocity`, which unlike its wrapper makes no garbage. It reads three floats. */
interface RawVelocity {
  _HP_Body_SetLinearVelocity(body: bigint, address: number): number;
}

/** What Havok moves: it reads `velocity` before a step and writes the position after it. */
export interface Mover extends Vec {
  readonly radius: number;
  readonly mass: number;
  readonly velocity: Vec;
}

export interface Box extends Vec {
  width: number;
  depth: number;
}

interface Body {
  id: HP_BodyId;
  shape: HP_ShapeId;
}

interface MovingBody<T> extends Body {
  mover: T;
  /** Where this body's transform starts in Havok's body buffer, in bytes. */
  offset: number;
  /** True while the mover and Havok agree that it stands still, so that Havok may let it sleep. */
  resting: boolean;
}

// Tall shapes at one height push each other sideways only, so everything stays in the floor's plane.
const CAPSULE_HALF_HEIGHT = 4;
const WALL_HEIGHT = 30;
// Positions, in 32-bit words, inside Havok's transform and collision records.
const TRANSFORM_X = 12;
const TRANSFORM_Z = 14;
const EVENT_BODY_A = 2;
const EVENT_BODY_B = 18;

/** Bodies meet each other unless one is in the `air`, and meet only the walls of their own level. */
type Level = 'floor' | 'hover' | 'air';

const BODY_BIT = 1;
const WALL_BITS: Record<Level, number> = { floor: 2, hover: 4, air: 0 };

/** One room's Havok world, in game terms. */
export class Physics<T extends Mover> {
  private readonly world: HP_WorldId;
  private readonly worldAddress: number;
  private readonly walls: Body[] = [];
  private readonly bodies: MovingBody<T>[] = [];
  private readonly moverByAddress = new Map<number, T>();
  private readonly velocityAddress: number;
  /** Where Havok keeps the bodies' transforms, or 0 once a new body may have moved them. */
  private buffer = 0;

  constructor(private readonly havok: Havok) {
    this.world = havok.HP_World_Create()[1];
    this.worldAddress = Number(this.world[0]);
    this.velocityAddress = havok._malloc(4 * Float32Array.BYTES_PER_ELEMENT);
    havok.HP_World_SetGravity(this.world, [0, 0, 0]);
    havok.HP_World_SetIdealStepTime(this.world, TICK_SECONDS);
  }

  /** Walls report every body that touches them. */
  addWall(box: Box, level: Level): void {
    const shape = this.havok.HP_Shape_CreateBox([0, 0, 0], [0, 0, 0, 1], [box.width, WALL_HEIGHT, box.depth])[1];
    this.havok.HP_Shape_SetFilterInfo(shape, [WALL_BITS[level], BODY_BIT]);
    const id = this.createBody(shape, box, true);
    this.havok.HP_Body_SetMotionType(id, this.havok.MotionType.STATIC);
    this.havok.HP_World_AddBody(this.world, id, false);
    this.walls.push({ id, shape });
  }

  add(mover: T, reportsContacts: boolean): void {
    const { havok } = this;
    const shape = havok.HP_Shape_CreateCapsule([0, -CAPSULE_HALF_HEIGHT, 0], [0, CAPSULE_HALF_HEIGHT, 0], mover.radius)[1];
    havok.HP_Shape_SetFilterInfo(shape, [BODY_BIT, BODY_BIT | WALL_BITS.floor]);
    const id = this.createBody(shape, mover, reportsContacts);
    havok.HP_Body_SetMotionType(id, havok.MotionType.DYNAMIC);
    // Zero inertia stands for infinite: bodies never tip over.
    havok.HP_Body_SetMassProperties(id, [[0, 0, 0], mover.mass, [0, 0, 0], [0, 0, 0, 1]]);
    havok.HP_World_AddBody(this.world, id, false);
    this.bodies.push({ id, shape, mover, offset: havok.HP_Body_GetWorldTransformOffset(id)[1], resting: true });
    this.moverByAddress.set(Number(id[0]), mover);
  }

  remove(mover: T): void {
    const body = this.bodyOf(mover);
    this.bodies.splice(this.bodies.indexOf(body), 1);
    this.moverByAddress.delete(Number(body.id[0]));
    this.release(body);
  }

  setLevel(mover: T, level: Level): void {
    const { havok, world } = this;
    const body = this.bodyOf(mover);
    // Havok reads a shape's filter when a body takes that shape, and keeps the body's contacts until it leaves the world.
    havok.HP_World_RemoveBody(world, body.id);
    havok.HP_Shape_SetFilterInfo(body.shape, [BODY_BIT, level === 'air' ? 0 : BODY_BIT | WALL_BITS[level]]);
    havok.HP_Body_SetShape(body.id, body.shape);
    havok.HP_World_AddBody(world, body.id, false);
    body.offset = havok.HP_Body_GetWorldTransformOffset(body.id)[1];
    this.buffer = 0;
  }

  teleport(mover: T, x: number, z: number): void {
    this.havok.HP_Body_SetPosition(this.bodyOf(mover).id, [x, 0, z]);
    mover.x = x;
    mover.z = z;
  }

  /** Moves every body by one tick. */
  step(): void {
    const havok = this.havok as Havok & RawVelocity;
    const { bodies } = this;
    const velocity = this.velocityAddress >> 2;
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i] as MovingBody<T>;
      const still = body.mover.velocity.x === 0 && body.mover.velocity.z === 0;
      if (still && body.resting) continue;
      body.resting = still;
      havok.HEAPF32[velocity] = body.mover.velocity.x;
      havok.HEAPF32[velocity + 1] = 0;
      havok.HEAPF32[velocity + 2] = body.mover.velocity.z;
      havok._HP_Body_SetLinearVelocity(body.id[0], this.velocityAddress);
    }
    havok.HP_World_Step(this.world, TICK_SECONDS);
    this.buffer ||= havok.HP_World_GetBodyBuffer(this.world)[1];

    const floats = havok.HEAPF32;
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i] as MovingBody<T>;
      const word = (this.buffer + body.offset) >> 2;
      const x = floats[word + TRANSFORM_X] as number;
      const z = floats[word + TRANSFORM_Z] as number;
      if (x !== body.mover.x || z !== body.mover.z) body.resting = false;
      body.mover.x = x;
      body.mover.z = z;
    }
  }

  /** Visits the last step's contacts from each side; `other` is null for a wall. Add or remove no body meanwhile. */
  forEachContact<Context>(context: Context, visit: (context: Context, mover: T, other: T | null) => void): void {
    const { havok } = this;
    let event = havok.HP_World_GetCollisionEvents(this.world)[1];
    for (; event; event = havok.HP_World_GetNextCollisionEvent(this.worldAddress, event)) {
      const word = event >> 2;
      if (havok.HEAP32[word] === flagOf(havok.EventType.COLLISION_FINISHED)) continue;
      const a = this.moverByAddress.get(havok.HEAP32[word + EVENT_BODY_A] as number) ?? null;
      const b = this.moverByAddress.get(havok.HEAP32[word + EVENT_BODY_B] as number) ?? null;
      if (a) visit(context, a, b);
      if (b) visit(context, b, a);
    }
  }

  dispose(): void {
    for (const body of [...this.bodies.splice(0), ...this.walls.splice(0)]) this.release(body);
    this.havok.HP_World_Release(this.world);
    this.havok._free(this.velocityAddress);
  }

  private createBody(shape: HP_ShapeId, place: Vec, reportsContacts: boolean): HP_BodyId {
    const { havok } = this;
    havok.HP_Shape_SetMaterial(shape, [0, 0, 0, havok.MaterialCombine.MINIMUM, havok.MaterialCombine.MINIMUM]);
    this.buffer = 0;
    const id = havok.HP_Body_Create()[1];
    havok.HP_Body_SetShape(id, shape);
    havok.HP_Body_SetPosition(id, [place.x, 0, place.z]);
    const touches = flagOf(havok.EventType.COLLISION_STARTED) | flagOf(havok.EventType.COLLISION_CONTINUED);
    if (reportsContacts) havok.HP_Body_SetEventMask(id, touches);
    return id;
  }

  private bodyOf(mover: T): MovingBody<T> {
    const body = this.bodies.find((candidate) => candidate.mover === mover);
    if (!body) throw new Error('That mover has no body in this world');
    return body;
  }

  private release(body: Body): void {
    this.havok.HP_World_RemoveBody(this.world, body.id);
    this.havok.HP_Body_Release(body.id);
    this.havok.HP_Shape_Release(body.shape);
  }
}

/** Havok's typings call its enum members numbers; at run time each is an object that holds the number. */
function flagOf(member: number): number {
  return (member as unknown as { value: number }).value;
}
