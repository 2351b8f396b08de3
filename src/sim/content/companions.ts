import type { Vec } from '../core/math/vector';
import type { CompanionDefinitionIn } from '../core/upgrade';
import type { Companion, Held, World } from '../core/world';
import { leadTarget } from '../systems/enemies/aim';
import { nearestInSight, shoot } from './verbs';

/** The orbit that most escorts share. */
export const ESCORT_ORBIT = { metres: 1.9, turnsPerSecond: 0.2 } as const;

/** Where an escort's shots start. Over cover, they would start inside it, so the mech launches them. */
export function muzzleOf(self: Companion): Vec {
  const { world, mech } = self.held;
  return world.room.cover.isSolidAt(self) ? mech : self;
}

type Gun = { readonly damage: number; readonly gapSeconds: number; readonly rangeM: number };

/** Fires at the nearest foe in sight, and returns the seconds until it can again. */
export function fireAtNearest(self: Companion, { damage, gapSeconds, rangeM }: Gun): number {
  const from = muzzleOf(self);
  const target = nearestInSight(self.held, from, rangeM);
  if (!target) return 0;
  Object.assign(self.facing, leadTarget(self, target, 30, 1));
  shoot(self.held, from, self.facing, damage);
  return gapSeconds;
}

export const SENTRY: CompanionDefinitionIn<World, Gun> = {
  look: 'sentry',
  act: (self, { figures }) => fireAtNearest(self, figures),
};
export const GUN_ESCORT: typeof SENTRY = { ...SENTRY, look: 'gun', orbit: ESCORT_ORBIT };
export const DECOY = { look: 'decoy', lures: true } as const;

export function escortsOf({ world, mech }: Pick<Held, 'world' | 'mech'>): Companion[] {
  return world.companions.filter(({ held, definition }) => held.mech === mech && definition.orbit);
}
