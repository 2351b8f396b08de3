import ammoBox from '~icons/game-icons/ammo-box';
import armorUpgrade from '~icons/game-icons/armor-upgrade';
import autoRepair from '~icons/game-icons/auto-repair';
import bigWave from '~icons/game-icons/big-wave';
import blackHandShield from '~icons/game-icons/black-hand-shield';
import crossedSwords from '~icons/game-icons/crossed-swords';
import crosshair from '~icons/game-icons/crosshair';
import crush from '~icons/game-icons/crush';
import cycle from '~icons/game-icons/cycle';
import duel from '~icons/game-icons/duel';
import fastForwardButton from '~icons/game-icons/fast-forward-button';
import fireDash from '~icons/game-icons/fire-dash';
import flagObjective from '~icons/game-icons/flag-objective';
import fuelTank from '~icons/game-icons/fuel-tank';
import hexagonalNut from '~icons/game-icons/hexagonal-nut';
import hornedSkull from '~icons/game-icons/horned-skull';
import laserWarning from '~icons/game-icons/laser-warning';
import laurelsTrophy from '~icons/game-icons/laurels-trophy';
import lava from '~icons/game-icons/lava';
import lightningTrio from '~icons/game-icons/lightning-trio';
import medicalPackAlt from '~icons/game-icons/medical-pack-alt';
import metalPlate from '~icons/game-icons/metal-plate';
import move from '~icons/game-icons/move';
import padlock from '~icons/game-icons/padlock';
import pokerHand from '~icons/game-icons/poker-hand';
import powerGenerator from '~icons/game-icons/power-generator';
import rank3 from '~icons/game-icons/rank-3';
import rollingDices from '~icons/game-icons/rolling-dices';
import sandsOfTime from '~icons/game-icons/sands-of-time';
import spray from '~icons/game-icons/spray';
import targetDummy from '~icons/game-icons/target-dummy';
import truck from '~icons/game-icons/truck';
import upgrade from '~icons/game-icons/upgrade';
import vortex from '~icons/game-icons/vortex';
import { PORTRAITS } from '../../assets/looks/portraits';
import { SYNERGY_ICONS } from '../../assets/looks/synergies';
import { SYSTEM_ICONS } from '../../assets/looks/systems';
import { UPGRADE_LOOKS } from '../../assets/looks/upgrades';
import { isUpgradeId, type ObjectiveId, type PatchId } from '../sim/catalog';
import { lookUp } from '../sim/core/math/lists';
import type { RoomKind } from '../sim/core/sector';
import type { Picture } from './toolkit/widget';

const CARD_ICONS = {
  hull: metalPlate,
  armor: armorUpgrade,
  fuel: fuelTank,
  upgradeWeapon: upgrade,
  ...SYNERGY_ICONS,
  ...SYSTEM_ICONS,
};

/** The picture of a weapon, frame, enemy, boss, upgrade or other card. */
export function pictureOf(id: string): Picture {
  return PORTRAITS[id] ?? (isUpgradeId(id) ? UPGRADE_LOOKS[id].icon : lookUp(CARD_ICONS, id));
}

export const ROOM_ICONS: Record<RoomKind, string> = {
  combat: pokerHand,
  repair: medicalPackAlt,
  market: blackHandShield,
  wager: rollingDices,
  elite: rank3,
  armory: ammoBox,
  workshop: autoRepair,
  boss: hornedSkull,
};

export const OBJECTIVE_ICONS: Record<ObjectiveId, string> = {
  clear: crossedSwords,
  hold: flagObjective,
  generators: powerGenerator,
  survive: sandsOfTime,
  convoy: truck,
  duel,
  boss: hornedSkull,
  range: targetDummy,
};

export const PATCH_ICONS: Record<PatchId, string> = {
  surge: bigWave,
  lightning: lightningTrio,
  press: crush,
  melt: lava,
  belt: fastForwardButton,
  laserGate: laserWarning,
  airlock: vortex,
};

export const ICONS = {
  locked: padlock,
  paint: spray,
  parts: hexagonalNut,
  dash: fireDash,
  swap: cycle,
  move,
  aim: crosshair,
  trophy: laurelsTrophy,
  pause: 'M136 110h88v292h-88zM288 110h88v292h-88z',
  play: 'M160 100l250 156-250 156z',
  previous: 'M300 120l44 44-92 92 92 92-44 44-136-136z',
  next: 'M212 120l-44 44 92 92-92 92 44 44 136-136z',
  previousRoom: 'M120 124h52v264h-52zM392 124v264L192 256z',
  nextRoom: 'M340 124h52v264h-52zM120 124v264l200-132z',
  close: 'M156 116l100 100 100-100 40 40-100 100 100 100-40 40-100-100-100 100-40-40 100-100-100-100z',
} as const;
