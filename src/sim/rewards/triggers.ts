import { friendlyBlast } from '../combat/blast';
import { hurtEnemy } from '../combat/damage';
import { addField } from '../combat/hazards';
import { scatterShards } from '../combat/impacts';
import { shotKind, shotStats } from '../combat/shot';
import { announceBeam, nearestEnemy } from '../combat/targeting';
import { dispatch, type EventHandlers } from '../events';
import { seconds } from '../math/scalar';
import { distance, pointAt, type Vec } from '../math/vector';
import { PLAYER_ID } from '../mech/player';
import { addFuel } from '../mech/resources';
import type { World } from '../run/world';
import { WEAPONS } from '../weapons/catalog';
import type { UpgradeId } from './upgrades';

/** How an upgrade acts by itself. Each reaction runs only while the upgrade is owned. */
interface Behaviour {
  readonly on?: EventHandlers<World>;
  readonly everyTick?: (world: World) => void;
}

const STATIC_EVERY_HITS = 5;
const WINGMAN = { kind: shotKind('tracer'), stats: shotStats({ speed: 30, range: 14, knock: 1 }), gap: seconds(0.4) };
const along: Vec = { x: 0, z: 1 };

function blastFrom(world: World, id: UpgradeId, centre: Vec, baseRadius: number): number {
  const { mods } = world.loadout;
  const radius = baseRadius * (1 + mods.wideBlast);
  friendlyBlast(world, centre, radius, mods[id], id);
  return radius;
}

const BEHAVIOURS: Partial<Record<UpgradeId, Behaviour>> = {
  siphon: { on: { enemyKilled: (_, world) => addFuel(world.run.mech, world.loadout.mods.siphon) } },
  chainReaction: { on: { enemyKilled: (kill, world) => blastFrom(world, 'chainReaction', kill, 2) } },
  shrapnel: { on: { enemyKilled: (kill, world) => scatterShards(world, kill, world.loadout.mods.shrapnel, 'shrapnel') } },
  novaDash: { on: { dashEnded: (end, world) => blastFrom(world, 'novaDash', end, 3) } },
  reactive: {
    on: {
      playerHit(hit, world) {
        if (hit.armorBefore <= 0 || hit.armor > 0) return;
        const radius = blastFrom(world, 'reactive', world.player, 5.5);
        for (const shot of world.shots.items) if (shot.kind.hostile && distance(shot, world.player) < radius) shot.spent = true;
      },
    },
  },
  dashMine: {
    on: {
      dashStarted(start, world) {
        const { mods } = world.loadout;
        const stats = shotStats({ damage: mods.dashMine, blast: 2 * (1 + mods.wideBlast) });
        world.shots.launch(WEAPONS.mineLayer.shot, stats, { source: 'dashMine', attack: 'blast', unit: PLAYER_ID }, start, along);
      },
    },
  },
  staticCharge: {
    on: {
      unitHit(hit, world) {
        if (hit.source === 'staticCharge' || ++world.player.hitsLanded % STATIC_EVERY_HITS !== 0) return;
        const target = nearestEnemy(world, hit, 7, (enemy) => enemy.id !== hit.unit) ?? nearestEnemy(world, hit, 0);
        if (!target) return;
        announceBeam(world, 'arc', hit, target);
        hurtEnemy(world, target, world.loadout.mods.staticCharge, 'staticCharge');
      },
    },
  },
  afterburner: {
    everyTick(world) {
      const { player } = world;
      const gap = player.dashTicks > 0 ? 3 : 6;
      if ((player.dashTicks === 0 && !player.boosting) || world.roomTick % gap !== 0) return;
      addField(world, 'fire', player, 0.8, seconds(2), world.loadout.mods.afterburner, 'afterburner');
    },
  },
  wingman: {
    everyTick(world) {
      if (world.roomTick % WINGMAN.gap !== 0) return;
      const { player } = world;
      const target = nearestEnemy(world, player, WINGMAN.stats.range, (enemy) => world.grid.sees(player, enemy));
      if (!target) return;
      const cause = { source: 'wingman', attack: 'shot', unit: PLAYER_ID } as const;
      world.shots.launch(WINGMAN.kind, WINGMAN.stats, cause, player, pointAt(along, player, target)).damage =
        world.loadout.mods.wingman;
    },
  },
};

/** Lets each owned upgrade react to what happened this tick. What they cause in turn sets off no other. */
export function triggerUpgrades(world: World): void {
  const { events } = world;
  const count = events.length;
  for (const { id } of world.run.mech.upgrades) {
    const behaviour = BEHAVIOURS[id];
    behaviour?.everyTick?.(world);
    if (!behaviour?.on) continue;
    for (let i = 0; i < count; i++) {
      const event = events[i];
      if (event) dispatch(behaviour.on, event, world);
    }
  }
}
