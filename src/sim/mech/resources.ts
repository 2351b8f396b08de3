export interface Resources {
  hull: number;
  hullMax: number;
  armor: number;
  armorMax: number;
  fuel: number;
  fuelMax: number;
}

export const RESOURCES = ['hull', 'armor', 'fuel'] as const;
export type Resource = (typeof RESOURCES)[number];

/** Armor takes a hit first, and what it cannot hold goes on to the hull. */
export function takeDamage(resources: Resources, amount: number): void {
  const overflow = Math.max(0, amount - resources.armor);
  resources.armor = Math.max(0, resources.armor - amount);
  resources.hull = Math.max(0, resources.hull - overflow);
}

const LOW_HULL_SHARE = 0.35;

export function isHullLow(resources: Resources): boolean {
  return resources.hull < resources.hullMax * LOW_HULL_SHARE;
}

export function repairHull(resources: Resources, amount: number): void {
  resources.hull = Math.min(resources.hullMax, resources.hull + amount);
}

export function addFuel(resources: Resources, amount: number): void {
  resources.fuel = Math.min(resources.fuelMax, resources.fuel + amount);
}

/** Hull heals by as much as its maximum grew; armor and fuel refill. */
export function raiseMaximum(resources: Resources, resource: Resource, amount: number): void {
  resources[`${resource}Max`] += amount;
  if (resource === 'hull') repairHull(resources, amount);
  else resources[resource] = resources[`${resource}Max`];
}

/** The whole number to show. Hull rounds up, so that a living mech never shows 0. */
export function shownAmount(resources: Resources, resource: Resource): number {
  return resource === 'hull' ? Math.ceil(resources.hull) : Math.floor(resources[resource]);
}
