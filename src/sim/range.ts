import { CONTENT } from './content/content';
import type { Build } from './core/build';
import { type Choice, idleCommand, setAim } from './core/command';
import type { Layout } from './core/layout';
import { copyOf, type Frozen } from './core/math/data';
import { at, lookUp } from './core/math/lists';
import { seconds, TICK_SECONDS } from './core/math/scalar';
import type { Havok } from './core/physics';
import { CONTRACT_SECTORS } from './core/sector';
import type { Content } from './core/world';
import { Game } from './game';
import { createRun } from './newRun';
import { defineBoss } from './systems/enemies/define';
import { spawnEnemy } from './systems/enemies/spawn';
import { loadoutOf } from './systems/mechs/loadout';

/** How the damage figure on a card is measured. */
export const RANGE_TEST = { seconds: 15, metres: 6 } as const;

const FLOOR: Layout = { id: 'range', columns: 19, rows: 11, cells: '.'.repeat(19 * 11) };

/** The dummy stands as that sector's turret does: as big, as hard to stagger, and as resistant afterwards. */
function rangeFor(sector: number): Content {
  const { stability, radius, shotRadius } = at(
    Object.values(CONTENT.bosses).filter(({ bossType }) => bossType === 'TURRET'),
    Math.min(sector, CONTRACT_SECTORS) - 1,
  );
  const dummy = defineBoss({
    hp: 1e9,
    stability,
    radius,
    shotRadius,
    speed: 0,
    mass: 1e6,
    turnRate: 0,
    steer() {},
    phases: [{ untilHp: 0, attacks: [] }],
  });
  return { ...CONTENT, enemies: { ...CONTENT.enemies, turretDummy: dummy }, arenas: { clear: [FLOOR] } };
}

export interface Measurement {
  readonly perSecond: number;
  /** How far the dummy's edge stood: `RANGE_TEST.metres`, or nearer for a weapon that falls short of that. */
  readonly metres: number;
}

/**
 * Damage a second that a build deals to one dummy under the real rules, standing with the trigger held.
 * It starts with full armor and fuel, and uses no core system. `choose` may add a choice to each tick's Command.
 */
export function measureDamage(
  havok: Havok,
  build: Frozen<Build>,
  {
    sector = 1,
    ticks = seconds(RANGE_TEST.seconds),
    choose,
  }: { sector?: number; ticks?: number; choose?: (tick: number) => Choice } = {},
): Measurement {
  const mech = copyOf<Build>(build);
  const { stats, guns } = loadoutOf(CONTENT, mech);
  Object.assign(mech, { armor: stats.armorMax, fuel: stats.fuelMax });
  const content = rangeFor(sector);
  const { radius } = lookUp(content.enemies, 'turretDummy');
  const game = new Game(havok, { ...createRun({ seed: 'range', sector }), mech }, content);
  const { world } = game;
  const reach = Math.min(...(choose ? guns : [at(guns, mech.slot)]).map(({ range }) => range));
  const metres = Math.min(RANGE_TEST.metres, Math.floor(reach * 0.7));
  world.waves.length = 0;
  world.physics.teleport(world.player, 0, -4);
  const dummy = spawnEnemy(world, 'turretDummy', { x: 0, z: metres + radius - 4 });
  const command = { ...idleCommand(), fire: true };
  setAim(command, 0, metres + radius);
  for (let tick = 0; tick < ticks; tick++) {
    // The mech is braced against its own recoil.
    world.player.push.z = 0;
    game.step(Object.assign(command, choose?.(tick)));
  }
  game.dispose();
  return { perSecond: (dummy.hpMax - dummy.hp) / (ticks * TICK_SECONDS), metres };
}
