import { at } from '../math/lists';
import type { Mech } from '../mech/mech';
import { repairHull } from '../mech/resources';
import { type Award, awardWeapon, upgradableSlots } from '../weapons/inventory';

export type Service = 'repair' | 'forge';

export const SERVICE_COST: Readonly<Record<Service, number>> = { repair: 20, forge: 40 };
const REPAIR_HULL = 25;

/** Whether a service would change anything. `slot` is the weapon to forge. */
export function isServiceUseful(mech: Mech, service: Service, slot: number): boolean {
  return service === 'repair' ? mech.hull < mech.hullMax : upgradableSlots(mech).includes(slot);
}

export function canBuy(mech: Mech, service: Service, slot: number): boolean {
  return mech.parts >= SERVICE_COST[service] && isServiceUseful(mech, service, slot);
}

export function buy(mech: Mech, service: Service, slot: number): Award | null {
  mech.parts -= SERVICE_COST[service];
  if (service === 'forge') return awardWeapon(mech, at(mech.weapons, slot).id, slot);
  repairHull(mech, REPAIR_HULL);
  return null;
}
