// Today's content, and the rules that only answer questions about it, for screens and bots.

import { CONTENT } from './content/content';
import type { AttackFigures } from './core/attack';
import type { Weapon } from './core/build';
import type { EnemyFigures, EnemyTraits } from './core/enemy';
import { at, indexOfMax, keysOf, lookUp } from './core/math/lists';
import type { FrameDefinition, Loadout } from './core/mech';
import type { Card } from './core/offer';
import type { PatchDefinition } from './core/patch';
import type { RivalDefinition } from './core/rival';
import { FAMILIES, type SynergyFigures, type SystemFigures, type UpgradeFigures } from './core/upgrade';
import type { WeaponFigures } from './core/weapon';
import type { Content, ObjectiveDefinition } from './core/world';
import { loadoutOf, synergiesOf } from './systems/mechs/loadout';
import { applyCard } from './systems/rewards/cards';
import { scrapValue } from './systems/rewards/inventory';
import { buyUpgrade, type Currency, canBuyUpgrade, priceOf } from './systems/rewards/market';
import { partnersIn, synergiesCompletedBy } from './systems/rewards/partners';
import { type Preview, preview } from './systems/rewards/preview';
import { buy, canBuy, isServiceUseful, type Service } from './systems/rewards/workshop';
import type { BuildView, FighterView, MechView, View } from './view';

export { LICENCES, type LicenceId, PAINTS, type PaintId } from './content/licences';
export { type HandicapId, MAX_THREAT } from './content/threats';
export {
  areTermsOpen,
  type Feats,
  featCounts,
  highestThreat,
  isUnlocked,
  licenceFor,
  type Unlock,
  unlocksOf,
} from './content/unlocks';
export type { Family, UpgradeRarity } from './core/upgrade';
export { FAMILIES } from './core/upgrade';
export { checkGifts, dailyOf, type RunTerms } from './newRun';
export { type Measurement, RANGE_TEST } from './range';
export { chargeCost } from './systems/mechs/coreSystem';
export { DAMAGE_PER_LEVEL, weaponStats } from './systems/mechs/loadout';
export { ALL_CAPPED_PARTS, cardTargets, RESOURCE_GAIN } from './systems/rewards/cards';
export { SCRAP_NEW, upgradableSlots } from './systems/rewards/inventory';
export { type Currency, LEAST_HULL_MAX } from './systems/rewards/market';
export { canReroll, isRerollable, PITY_BOSSES, rerollCost } from './systems/rewards/offers';
export type { Change, Preview, WeaponFigure } from './systems/rewards/preview';
export { SERVICE_COST, type Service } from './systems/rewards/workshop';
export { extraWavePay } from './systems/rooms/extraWave';
export { REPAIR_ROOM_HULL } from './systems/rooms/roomFlow';

export type FrameId = keyof typeof CONTENT.frames;
export type WeaponId = keyof typeof CONTENT.weapons;
export type UpgradeId = Extract<keyof typeof CONTENT.upgrades, string>;
export type SynergyId = keyof typeof CONTENT.synergies;
export type SystemId = keyof typeof CONTENT.systems;
export type StatusId = keyof typeof CONTENT.statuses;
export type EnemyId = keyof typeof CONTENT.enemies;
export type BossId = keyof typeof CONTENT.bosses;
export type EliteTrait = keyof typeof CONTENT.elites;
export type ObjectiveId = keyof typeof CONTENT.objectives;
export type PatchId = keyof typeof CONTENT.patches;
export type RivalId = keyof typeof CONTENT.rivals;
export type PropKind = keyof typeof CONTENT.props;

export interface EnemyEntry extends EnemyFigures {
  readonly phases: readonly { readonly untilHp: number; readonly attacks: readonly AttackFigures[] }[];
}

export type WithFigures = { readonly figures?: Readonly<Record<string, number>> };

interface Catalog {
  readonly frames: Readonly<Record<FrameId, FrameDefinition>>;
  readonly weapons: Readonly<Record<WeaponId, WeaponFigures>>;
  readonly upgrades: Readonly<Record<UpgradeId, UpgradeFigures & WithFigures>>;
  readonly synergies: Readonly<Record<SynergyId, SynergyFigures & WithFigures>>;
  readonly systems: Readonly<Record<SystemId, SystemFigures & WithFigures>>;
  readonly enemies: Readonly<Record<EnemyId, EnemyEntry>>;
  readonly bosses: Readonly<Record<BossId, EnemyEntry>>;
  readonly elites: Readonly<Record<EliteTrait, EnemyTraits>>;
  readonly objectives: Readonly<Record<ObjectiveId, Pick<ObjectiveDefinition, 'parSeconds'>>>;
  readonly patches: Readonly<Record<PatchId, PatchDefinition>>;
  readonly rivals: Readonly<Record<RivalId, RivalDefinition>>;
  readonly props: Content['props'];
  readonly handicaps: Content['handicaps'];
  readonly places: Content['places'];
  readonly arenas: Content['arenas'];
}

export const CATALOG: Catalog = CONTENT;

/** What a combat room of a contract may ask. */
export const CONTRACT_OBJECTIVES = keysOf(CONTENT.objectives).filter((id) => id !== 'boss' && id !== 'range');

export function isWeaponId(id: string): id is WeaponId {
  return Object.hasOwn(CATALOG.weapons, id);
}

export function isUpgradeId(id: string): id is UpgradeId {
  return Object.hasOwn(CATALOG.upgrades, id);
}

export function isSystemId(id: string): id is SystemId {
  return Object.hasOwn(CATALOG.systems, id);
}

export function hasStatus({ statuses }: FighterView, id: StatusId): boolean {
  for (let i = 0; i < statuses.length; i++) if (statuses[i]?.id === id) return true;
  return false;
}

export function loadoutFor(build: BuildView): Loadout {
  return loadoutOf(CONTENT, build);
}

/** What the mech owns that works with `id`. */
export function partnersOf(build: BuildView, id: string): string[] {
  return partnersIn(CONTENT, build, id);
}

/** How many upgrades of each family a build has. */
export function familyCounts({ upgrades }: BuildView): number[] {
  return FAMILIES.map((family) => upgrades.filter(({ id }) => lookUp(CATALOG.upgrades, id).family === family).length);
}

export function synergiesIn(build: BuildView): string[] {
  return synergiesOf(CONTENT, build);
}

export function wouldComplete(build: BuildView, id: string): string[] {
  return synergiesCompletedBy(CONTENT, build, id);
}

/** The slot to switch to right now, if something reels and a better weapon for that is stowed. */
export function slotToFinishWith({ player, enemies }: View): number | null {
  const slot = enemies.some(({ reeling }) => reeling) ? finisherSlot(player) : player.build.slot;
  return slot === player.build.slot ? null : slot;
}

export function weaponInHand({ run: { mech } }: View): WeaponFigures {
  return lookUp(CONTENT.weapons, at(mech.weapons, mech.slot).id);
}

/** The slot whose weapon does most to a target that reels. */
export function finisherSlot({ loadout: { guns } }: MechView): number {
  const worth = guns.map(({ damage, rate, count, direct }) => damage * rate * count * direct);
  return indexOfMax(worth);
}

export function partsForScrapping(weapon: Readonly<Weapon>): number {
  return scrapValue(CONTENT, weapon);
}

export function previewCard(build: BuildView, card: Card, target: number): Preview {
  return preview(CONTENT, build, (copy) => applyCard(CONTENT, copy, card, target));
}

/** What a service would do, whether or not the mech has the parts. Null if it would do nothing. */
export function previewService(build: BuildView, service: Service, slot: number): Preview | null {
  if (!isServiceUseful(CONTENT, build, service, slot)) return null;
  return preview(CONTENT, build, (copy) => buy(CONTENT, copy, service, slot));
}

export function marketPrice(id: string): Readonly<Record<Currency, number>> {
  return priceOf(CONTENT, id);
}

export function canAfford(build: BuildView, id: string, currency: Currency): boolean {
  return canBuyUpgrade(CONTENT, build, id, currency);
}

export function previewBargain(build: BuildView, id: string, currency: Currency): Preview {
  return preview(CONTENT, build, (copy) => {
    buyUpgrade(CONTENT, copy, id, currency);
    return null;
  });
}

export function isForSale(build: BuildView, service: Service, slot: number): boolean {
  return canBuy(CONTENT, build, service, slot);
}
