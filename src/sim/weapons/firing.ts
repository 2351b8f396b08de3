import { at } from '../math/lists';
import { seconds, TICKS_PER_SECOND } from '../math/scalar';
import type { Vec } from '../math/vector';
import { PLAYER_ID } from '../mech/player';
import type { World } from '../run/world';
import { WEAPONS } from './catalog';

const SURGE_TICKS = seconds(2);

/** The bonuses that depend on what the mech is doing right now. */
function damageBonus(world: World): number {
  const { mods } = world.loadout;
  const { mech, tick } = world.run;
  let bonus = 1 + (mods.injection * mech.fuel) / mech.fuelMax;
  if (tick - world.player.swapTick < SURGE_TICKS) bonus += mods.quickdraw;
  if (tick - world.player.dashTick < SURGE_TICKS) bonus += mods.momentum;
  if (mech.armor <= 0) bonus += mods.redline;
  return bonus;
}

function discharge(world: World, slot: number, aim: Vec, share: number): void {
  const { id } = at(world.run.mech.weapons, slot);
  const stats = at(world.loadout.guns, slot);
  const { fire, shot } = WEAPONS[id];
  const cause = { source: id, attack: 'shot', unit: PLAYER_ID } as const;
  fire(world, { kind: shot, stats, cause, damage: stats.damage * damageBonus(world) * share, aim });
}

function fireIfReady(world: World, slot: number, share: number): boolean {
  const { player, loadout } = world;
  const cooldown = at(player.cooldowns, slot);
  if (cooldown > 0) return false;
  const rate = at(loadout.guns, slot).rate * (player.moving ? 1 : 1 + loadout.mods.brace);
  // Adding to the overshoot keeps the fraction of a tick, without which small rate bonuses would round away.
  player.cooldowns[slot] = cooldown + TICKS_PER_SECOND / rate;
  discharge(world, slot, player.facing, share);
  return true;
}

export function stepWeapons(world: World, trigger: boolean): void {
  const { player, run } = world;
  const { cooldowns } = player;
  const { mods } = world.loadout;
  const { slot, weapons } = run.mech;
  for (let i = 0; i < cooldowns.length; i++) {
    const cooldown = cooldowns[i] as number;
    cooldowns[i] = cooldown > 0 ? cooldown - 1 : 0;
  }
  if (!trigger) return;
  if (fireIfReady(world, slot, 1)) {
    player.firedTick = run.tick;
    world.events.push({ tick: run.tick, type: 'fired', weapon: at(weapons, slot).id });
    if (mods.tailGun > 0) discharge(world, slot, { x: -player.facing.x, z: -player.facing.z }, mods.tailGun);
  }
  if (mods.twinLink > 0 && weapons.length > 1) fireIfReady(world, (slot + 1) % weapons.length, mods.twinLink);
}
