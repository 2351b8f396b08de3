import { seconds } from '../math/scalar';
import { pointAt, type Vec } from '../math/vector';
import { Unit } from '../physics/unit';
import type { World } from '../run/world';
import type { Attack, EnemyDefinition } from './definition';
import { ELITE_TRAITS, type EliteTrait, type EnemyTraits, PLAIN_TRAITS } from './elites';

export type EnemyState = 'arriving' | 'move' | 'windup' | 'attack' | 'recover' | 'stunned';

export const BOSS_ENTRANCE_TICKS = seconds(2);
export const ARRIVAL_TICKS = seconds(0.3);
/** Multiples of the base figures, `steps` sectors after the first. Recruits' damage climbs ever faster, which ends endless runs. */
const GROWTH = {
  boss: (steps: number) => ({ hp: 1 + 0.25 * steps, damage: 1 + 0.15 * steps }),
  recruit: (steps: number) => ({ hp: 1 + 0.65 * steps, damage: 1 + 0.35 * steps * steps }),
} as const;

/** An enemy, drone or boss. */
export class Enemy extends Unit {
  hp = 0.5;
  readonly hpMax: number;
  readonly damageScale: number;
  readonly traits: EnemyTraits;
  state: EnemyState = 'arriving';
  /** Ticks left in the current state. */
  timer: number;
  attack: Attack | null = null;
  /** Ticks until each of the definition's attacks is ready. */
  readonly cooldowns: number[];
  /** Where it wants to go, as its last look decided. */
  readonly wish: Vec = { x: 0, z: 0 };
  seesPlayer = false;
  /** Which way it strafes: 1 or -1. */
  side = 1;
  /** Shots left in a burst. */
  burst = 0;
  anchor = 0;
  stuckTicks = 0;
  contactReadyTick = 0;
  fierce = false;
  shield: number;
  charges: number;
  heat = 0;
  burnTicks = 0;
  burnPerSecond = 0;
  burnSource = '';
  slowTicks = 0;
  lastSource = '';

  constructor(
    id: number,
    readonly kind: string,
    readonly definition: EnemyDefinition,
    place: Vec,
    readonly elite: EliteTrait | null,
    sector: number,
  ) {
    super(id, place, definition.radius, definition.mass);
    this.traits = elite ? ELITE_TRAITS[elite] : PLAIN_TRAITS;
    // Minions, such as the carrier's drones, scale as bosses do.
    const { hp: hpScale, damage } = (definition.recruit ? GROWTH.recruit : GROWTH.boss)(sector - 1);
    this.hpMax = definition.hp * hpScale * this.traits.hp;
    this.hp = this.hpMax;
    this.damageScale = damage;
    this.timer = definition.boss ? BOSS_ENTRANCE_TICKS : ARRIVAL_TICKS;
    this.cooldowns = definition.attacks.map(() => 0);
    this.shield = (definition.shield ?? 0) * hpScale;
    this.charges = definition.charges ?? 0;
  }
}

export function spawnEnemy(world: World, kind: string, definition: EnemyDefinition, place: Vec, elite: EliteTrait | null): Enemy {
  const enemy = new Enemy(world.nextId++, kind, definition, place, elite, world.run.sector);
  pointAt(enemy.facing, enemy, world.player);
  enemy.side = world.random.chance(0.5) ? 1 : -1;
  // Staggers a squad, so that its members do not all attack on one tick.
  if (definition.recruit) enemy.cooldowns.fill(world.random.int(0, seconds(1)));
  world.enemies.push(enemy);
  world.physics.add(enemy, definition.boss === true);
  world.events.push({ tick: world.run.tick, type: 'enemySpawned', kind, x: enemy.x, z: enemy.z });
  return enemy;
}

/** Spawns `count` minions in a ring round a parent, drawn in wherever a wall is in the way. */
export function spawnAround(
  world: World,
  parent: Enemy,
  kind: string,
  definition: EnemyDefinition,
  directions: readonly Vec[],
): void {
  for (const along of directions) {
    const wanted = parent.radius + 2 * definition.radius;
    const metres = Math.max(0, world.grid.trace(parent, along, wanted) - definition.radius);
    spawnEnemy(world, kind, definition, { x: parent.x + along.x * metres, z: parent.z + along.z * metres }, null);
  }
}
