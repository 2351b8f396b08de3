import { EnemyIn } from '../../core/enemy';
import type { Fighter, Poise } from '../../core/fighter';
import { seconds, TICK_SECONDS } from '../../core/math/scalar';
import type { Mech } from '../../core/mech';
import type { World } from '../../core/world';
import { stun } from '../enemies/attacks';
import { report, runHooks } from '../hooks';

const STAGGER = {
  /** A gauge waits this long after a hit, and then loses this share of its size each second. */
  holdTicks: seconds(1.5),
  drainPerSecond: 0.5,
  reelTicks: { enemy: seconds(1.2), boss: seconds(3) },
  resistTicks: { enemy: seconds(1), boss: seconds(6.5) },
  /** Of the impact that is taken in an opening. */
  openScale: 3,
} as const;

/** Makes a machine reel, whatever its gauge holds. Its wind-up or attack ends. */
export function stagger(world: World, poise: Poise, by: Mech | null): void {
  const { body } = poise;
  if (poise.reelTicks > 0 || body.hp <= 0 || body.hidden) return;
  const size = body.isBoss ? 'boss' : 'enemy';
  const { tick } = world.run;
  poise.impact = 0;
  poise.openTicks = 0;
  poise.reelTicks = Math.round(STAGGER.reelTicks[size] * (by?.loadout.stats.reelScale ?? 1));
  poise.resistTicks = STAGGER.resistTicks[size];
  if (body instanceof EnemyIn) stun(body, poise.reelTicks);
  report(world, by, { tick, type: 'staggered', unit: body.id, boss: body.isBoss, x: body.x, z: body.z });
  if (!by) return;
  by.freeSwapTick = tick + poise.reelTicks;
  runHooks(world, by, 'staggered', body);
}

export function addImpact(world: World, { poise }: Fighter, impact: number, by: Mech | null): void {
  if (!poise || poise.reelTicks > 0 || poise.resists) return;
  poise.impact += impact * (poise.openTicks > 0 ? STAGGER.openScale : 1);
  poise.holdTicks = STAGGER.holdTicks * (by?.loadout.stats.holdScale ?? 1);
  if (poise.impact >= poise.stability) stagger(world, poise, by);
}

export function stepPoise(poise: Poise): void {
  if (poise.openTicks > 0) poise.openTicks--;
  if (poise.reelTicks > 0) poise.reelTicks--;
  else if (poise.resistTicks > 0) poise.resistTicks--;
  if (poise.holdTicks > 0) poise.holdTicks--;
  else if (poise.impact > 0) poise.impact = Math.max(0, poise.impact - poise.stability * STAGGER.drainPerSecond * TICK_SECONDS);
}
