import type { Cause } from '../events';
import { distance, pointAt, type Vec } from '../math/vector';
import { HURT_RADIUS, PLAYER_ID } from '../mech/player';
import { knock } from '../physics/unit';
import type { World } from '../run/world';
import { hurtEnemy, hurtPlayer, knockEnemyFrom } from './damage';

export interface Blast {
  readonly radius: number;
  readonly toEnemies: number;
  readonly toPlayer: number;
  readonly knock: number;
}

const PROP_KNOCK_SHARE = 0.4;
const away: Vec = { x: 0, z: 1 };

/** Hurts and throws everything within the radius. Cover and shields do not stop a blast: its circle is the whole truth. */
export function explode(world: World, centre: Vec, blast: Blast, cause: Cause): void {
  const { player } = world;
  const { radius } = blast;
  world.events.push({ tick: world.run.tick, type: 'blast', radius, source: cause.source, x: centre.x, z: centre.z });
  if (blast.toEnemies > 0) {
    for (const enemy of world.enemies) {
      if (distance(enemy, centre) > radius + enemy.radius) continue;
      hurtEnemy(world, enemy, blast.toEnemies, cause.source);
      knockEnemyFrom(enemy, centre, blast.knock);
    }
  }
  for (const prop of world.props) {
    if (distance(prop, centre) > radius + prop.radius) continue;
    prop.hp -= Math.max(blast.toEnemies, blast.toPlayer);
    knock(prop, pointAt(away, centre, prop), blast.knock * PROP_KNOCK_SHARE);
  }
  if (blast.toPlayer > 0 && distance(player, centre) < radius + HURT_RADIUS / 2) {
    hurtPlayer(world, blast.toPlayer, cause);
    knock(player, pointAt(away, centre, player), blast.knock);
  }
}

const FRIENDLY_KNOCK = 5;

/** A blast of the player's own, which never hurts the player. */
export function friendlyBlast(world: World, centre: Vec, radius: number, damage: number, source: string): void {
  const blast = { radius, toEnemies: damage, toPlayer: 0, knock: FRIENDLY_KNOCK * (1 + world.loadout.mods.heavyRounds) };
  explode(world, centre, blast, { source, attack: 'blast', unit: PLAYER_ID });
}
