import { CATALOG } from '../sim/catalog';
import { keysOf } from '../sim/core/math/lists';
import { rotate, type Vec } from '../sim/core/math/vector';
import type { RunState } from '../sim/core/run';
import { shotKind, shotStats } from '../sim/core/shot';
import type { World } from '../sim/core/world';
import { createRun } from '../sim/newRun';
import { spawnEnemy } from '../sim/systems/enemies/spawn';

export interface SwarmSize {
  enemies: number;
  shots: number;
}

export const SWARM: Readonly<SwarmSize> = { enemies: 100, shots: 2000 };

const KINDS = keysOf(CATALOG.enemies).filter((id) => CATALOG.enemies[id].recruit && !CATALOG.enemies[id].recruit.place);
const SIDES = [
  {
    kind: shotKind('pellet'),
    stats: shotStats({ damage: 1, speed: 12, range: 40 }),
    cause: { source: 'autocannon', attack: 'shot', unit: 0 },
  },
  {
    kind: shotKind('hostile', { radius: 0.08 }),
    stats: shotStats({ damage: 1, speed: 6, range: 40 }),
    cause: { source: 'gunner', attack: 'shot', unit: 0 },
  },
] as const;
const DIRECTIONS = Array.from({ length: 97 }, (_, i) => rotate({ x: 0, z: 0 }, { x: 0, z: 1 }, (i * 2 * Math.PI) / 97));

export function swarmRun(): RunState {
  return createRun({ seed: 'swarm', sector: 3, room: 5, objective: 'clear', invulnerable: true });
}

/** The stress scene: call the result between steps, and it tops the room up to `size`. Half of the new shots are hostile. */
export function swarmKeeper(world: World, size: Readonly<SwarmSize>): () => void {
  const floor = world.room.floor;
  let launched = 0;
  world.waves.length = 0;
  return () => {
    while (world.enemies.length < size.enemies) {
      const id = world.random.pick(KINDS);
      spawnEnemy(world, id, world.random.pick(floor));
    }
    while (world.shots.count < size.shots) {
      launched = (launched + 1) % 1_000_003;
      const { kind, stats, cause } = SIDES[launched % 2] ?? SIDES[0];
      world.shots.launch(
        kind,
        stats,
        cause,
        launched % 2 === 1,
        floor[(launched >> 1) % floor.length] as Vec,
        DIRECTIONS[(launched * 31) % DIRECTIONS.length] as Vec,
      );
    }
  };
}
