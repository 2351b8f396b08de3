import { retain } from '../../core/math/lists';
import { seconds, TICK_SECONDS } from '../../core/math/scalar';
import { NORTH, rotate, type Vec } from '../../core/math/vector';
import { type CompanionDefinitionIn, CompanionIn, type HeldIn } from '../../core/upgrade';
import type { Companion, World } from '../../core/world';

const spoke: Vec = { x: 0, z: 1 };
/** The share of the way to its place that an escort flies in a tick. */
const FOLLOW = 0.35;

export function addCompanion<Figures>(
  held: HeldIn<World, Figures, unknown>,
  definition: CompanionDefinitionIn<World, Figures>,
  place: Readonly<Vec>,
  ticks: number,
): void {
  const { world } = held;
  const companion = new CompanionIn(
    world.nextId++,
    place,
    definition as CompanionDefinitionIn<World>,
    held as HeldIn<World>,
    ticks,
  );
  Object.assign(companion.facing, held.mech.facing);
  world.companions.push(companion);
}

/** The decoy that an enemy goes for, if one stands. */
export function lureOf({ companions }: World): Companion | undefined {
  return companions.findLast(({ definition, hostile }) => definition.lures && !hostile);
}

/** Escorts of one orbit share it evenly. */
function circle(world: World, self: Companion, orbit: NonNullable<Companion['definition']['orbit']>): void {
  const { mech } = self.held;
  let count = 0;
  let index = 0;
  for (const other of world.companions) {
    if (other === self) index = count;
    if (other.definition.orbit === orbit && other.held.mech === mech) count++;
  }
  rotate(spoke, NORTH, 2 * Math.PI * (world.roomTick * TICK_SECONDS * orbit.turnsPerSecond + index / count));
  self.x += (mech.x + spoke.x * orbit.metres - self.x) * FOLLOW;
  self.z += (mech.z + spoke.z * orbit.metres - self.z) * FOLLOW;
}

const lasts = ({ ticksLeft }: Companion): boolean => ticksLeft > 0;

export function stepCompanions(world: World): void {
  const { companions, run } = world;
  for (const self of companions) {
    const { definition, held } = self;
    self.previous.x = self.x;
    self.previous.z = self.z;
    if (definition.orbit) circle(world, self, definition.orbit);
    if (--self.ticksLeft === 0) world.flows.delete(self);
    if (!definition.act || run.tick < self.readyTick) continue;
    const gap = definition.act(self, held);
    if (gap === 0) continue;
    self.firedTick = run.tick;
    self.readyTick = run.tick + seconds(gap / held.mech.loadout.stats.droneRateScale);
  }
  retain(companions, lasts);
}
