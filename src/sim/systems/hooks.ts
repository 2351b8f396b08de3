import { dispatch, type GameEvent } from '../core/events';
import { PILOT_ID } from '../core/hit';
import { retain } from '../core/math/lists';
import type { Mech } from '../core/mech';
import type { HookName, HookSubjects } from '../core/upgrade';
import type { Held, World } from '../core/world';

/** How many hooks may run inside one another, as when an upgrade's hit sets off another upgrade. */
export const MAX_HOOK_DEPTH = 3;

/**
 * Runs one hook of each upgrade on a mech: by `order`, then as the catalog lists them, so that the order in which cards
 * were taken changes no figure. What a hook causes never runs that same upgrade again, and no chain passes the limit.
 */
export function runHooks<H extends HookName>(world: World, mech: Mech, name: H, subject: HookSubjects[H]): void {
  const upgrades = world.held.get(mech)?.byHook[name];
  if (!upgrades || world.hookDepth === MAX_HOOK_DEPTH) return;
  world.hookDepth++;
  for (let i = 0; i < upgrades.length; i++) {
    const held = upgrades[i] as Held;
    if (held.running) continue;
    held.running = true;
    held.definition.hooks?.[name]?.(subject, held);
    held.running = false;
  }
  world.hookDepth--;
}

/** Announces something that a mech did or met. */
export function report(world: World, mech: Mech | null, event: GameEvent): void {
  world.events.push(mech && mech !== world.player ? { ...event, mech: mech.id } : event);
}

/**
 * Lets each upgrade, in the order taken, react to its mech's events from index `first` on.
 * What the reactions cause in turn sets off no other.
 */
export function react(world: World, first: number, tickToo: boolean): void {
  const { events } = world;
  const count = events.length;
  for (const mech of world.mechs) {
    for (const held of world.held.get(mech)?.taken ?? []) {
      const { everyTick, on } = held.definition;
      if (tickToo) everyTick?.(held);
      for (let i = first; on && i < count; i++) {
        const event = events[i] as GameEvent;
        if ((event.mech ?? PILOT_ID) === mech.id) dispatch(on, event, held);
      }
    }
  }
}

export function later(world: World, ticks: number, run: () => void): void {
  world.delayed.push({ tick: world.roomTick + ticks, run });
}

export function runDelayed({ delayed, roomTick }: World): void {
  if (delayed.length === 0) return;
  for (const { tick, run } of delayed) if (tick <= roomTick) run();
  retain(delayed, ({ tick }) => tick > roomTick);
}
