import { BEAM_HALF_WIDTH, beamAlong } from '../../core/attack';
import { seconds } from '../../core/math/scalar';
import { distanceToSegment, type Vec } from '../../core/math/vector';
import type { Unit } from '../../core/unit';
import type { Attack, Enemy, World } from '../../core/world';
import { hurt } from '../combat/hits';

const HIT_GAP_TICKS = seconds(0.7);
const PROP_DAMAGE_PER_TICK = 3;

const along: Vec = { x: 0, z: 1 };

/** One tick of an attack's beams. Cover stops them, and a dash passes through. */
export function burn(world: World, enemy: Enemy, { beams, reach, damage, name }: Attack): void {
  const { tick } = world.run;
  enemy.firedTick = tick;
  for (let i = 0; beams && i < beams.count; i++) {
    const metres = world.room.cover.trace(enemy, beamAlong(along, enemy.facing, beams, i, enemy.attackTick), reach);
    const crosses = (unit: Unit): boolean => distanceToSegment(unit, enemy, along, metres) < BEAM_HALF_WIDTH + unit.shotRadius;
    for (const prop of world.props) if (crosses(prop)) prop.hp -= PROP_DAMAGE_PER_TICK;
    const mech =
      tick >= enemy.contactReadyTick && world.mechs.find((other) => !other.hostile && other.dashTicks === 0 && crosses(other));
    if (!mech) continue;
    enemy.contactReadyTick = tick + HIT_GAP_TICKS;
    hurt(world, mech, damage * enemy.damageScale, { source: enemy.kind, attack: name, unit: enemy.id });
  }
}
