import * as mdi from '@mdi/js';
import { UPGRADE_LOOKS } from '../../assets/looks/upgrades';
import { WEAPON_LOOKS } from '../../assets/looks/weapons';
import { isUpgradeId, isWeaponId } from '../sim/catalog';
import { lookUp } from '../sim/core/math/lists';
import type { RoomKind } from '../sim/core/sector';

// Icons are SVG paths on a 24 × 24 grid.
const CARD_ICONS = { hull: mdi.mdiHeart, armor: mdi.mdiShield, fuel: mdi.mdiGasStation, upgradeWeapon: mdi.mdiChevronDoubleUp };

/** The icon of a weapon, an upgrade or another card. */
export function gearIcon(id: string): string {
  if (isWeaponId(id)) return WEAPON_LOOKS[id].icon;
  return isUpgradeId(id) ? UPGRADE_LOOKS[id].icon : lookUp(CARD_ICONS, id);
}

export const ROOM_ICONS: Record<RoomKind, string> = {
  combat: mdi.mdiSwordCross,
  elite: mdi.mdiStar,
  armory: mdi.mdiPistol,
  workshop: mdi.mdiWrench,
  boss: mdi.mdiSkull,
};

export const ICONS = {
  parts: mdi.mdiNut,
  pause: mdi.mdiPause,
  play: mdi.mdiPlay,
  dash: mdi.mdiChevronDoubleRight,
  swap: mdi.mdiSwapHorizontal,
  previous: mdi.mdiChevronLeft,
  next: mdi.mdiChevronRight,
  previousRoom: mdi.mdiSkipPrevious,
  nextRoom: mdi.mdiSkipNext,
  close: mdi.mdiClose,
  enemy: mdi.mdiRobotAngry,
  move: mdi.mdiArrowAll,
  aim: mdi.mdiCrosshairs,
  trophy: mdi.mdiTrophy,
} as const;
