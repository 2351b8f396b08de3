import type { Build } from '../../core/build';
import type { Frozen } from '../../core/math/data';
import { at } from '../../core/math/lists';
import type { Award } from '../../core/offer';
import type { Content } from '../../core/world';
import { restore, statsOf } from '../mechs/loadout';
import { awardWeapon, upgradableSlots } from './inventory';

export type Service = 'repair' | 'forge';

export const SERVICE_COST: Readonly<Record<Service, number>> = { repair: 20, forge: 60 };
const REPAIR_HULL = 25;

/** Whether a service would change anything. `slot` is the weapon to forge. */
export function isServiceUseful(content: Content, build: Frozen<Build>, service: Service, slot: number): boolean {
  return service === 'repair' ? build.hull < statsOf(content, build).hullMax : upgradableSlots(build).includes(slot);
}

export function canBuy(content: Content, build: Frozen<Build>, service: Service, slot: number): boolean {
  return build.parts >= SERVICE_COST[service] && isServiceUseful(content, build, service, slot);
}

export function buy(content: Content, build: Build, service: Service, slot: number): Award | null {
  build.parts -= SERVICE_COST[service];
  if (service === 'forge') return awardWeapon(content, build, at(build.weapons, slot).id, slot);
  restore(build, statsOf(content, build), 'hull', REPAIR_HULL);
  return null;
}
