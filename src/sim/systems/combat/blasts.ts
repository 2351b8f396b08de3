import type { Fighter } from '../../core/fighter';
import { type Blast, type Cause, PLAIN_FORCE } from '../../core/hit';
import { distance, type Vec } from '../../core/math/vector';
import type { World } from '../../core/world';
import { runHooks } from '../hooks';
import { hurt, knockFrom } from './hits';
import { mechBehind } from './sides';

const PROP_KNOCK_SHARE = 0.4;
const WEAPON_BLAST_KNOCK = 5;

function blastSide(world: World, side: readonly Fighter[], centre: Vec, blast: Blast, damage: number, cause: Cause): void {
  if (damage <= 0) return;
  for (const fighter of side) {
    if (distance(fighter, centre) > blast.radius + fighter.blastRadius || (blast.grounded && fighter.hovers)) continue;
    hurt(world, fighter, damage, cause, blast.force);
    knockFrom(fighter, centre, blast.knock);
  }
}

/** Hurts and throws everything within the radius. Cover and shields do not stop a blast: its circle is the whole truth. */
export function explode(world: World, centre: Vec, blast: Blast, cause: Cause): void {
  const { radius } = blast;
  const { source, attack } = cause;
  world.events.push({ tick: world.run.tick, type: 'blast', radius, source, attack, x: centre.x, z: centre.z });
  blastSide(world, world.hostiles, centre, blast, blast.toHostile, cause);
  for (const prop of world.props) {
    if (distance(prop, centre) > radius + prop.radius) continue;
    prop.hp -= Math.max(blast.toHostile, blast.toFriendly);
    knockFrom(prop, centre, blast.knock * PROP_KNOCK_SHARE);
  }
  blastSide(world, world.friendlies, centre, blast, blast.toFriendly, cause);
  const mech = mechBehind(world, cause);
  if (mech) runHooks(world, mech, 'blasted', { centre, blast, cause });
}

/** The blast of a weapon or upgrade, which never hurts its own side. */
export function oneSidedBlast(
  world: World,
  hostile: boolean,
  radius: number,
  damage: number,
  cause: Cause,
  force = PLAIN_FORCE,
): Blast {
  const knockScale = mechBehind(world, cause)?.loadout.stats.knockScale ?? 1;
  return {
    radius,
    toHostile: hostile ? 0 : damage,
    toFriendly: hostile ? damage : 0,
    knock: WEAPON_BLAST_KNOCK * knockScale,
    force,
  };
}
