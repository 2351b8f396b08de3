import { CATALOG, synergiesIn, type UpgradeRarity } from '../sim/catalog';
import { lookUp } from '../sim/core/math/lists';
import type { BuildView, Grade } from '../sim/view';

export const FONT_FAMILY = '"Chakra Petch", "PingFang TC", "Noto Sans CJK TC", "Microsoft JhengHei", sans-serif';
export const MIN_FONT_SIZE = 12;
export const MIN_TARGET_SIZE = 44;
export const GAP = 6;

export const COLOR = {
  text: '#eef1f4',
  muted: '#a5afba',
  faint: '#636d79',
  ink: '#090b0e',
  accent: '#45d6ff',
  gold: '#ffc83a',
  good: '#5be39a',
  danger: '#ff5a5a',
  violet: '#c79bff',
  hull: '#d92f38',
  armor: '#2378e0',
  fuel: '#e8b410',
  boss: '#e0481f',
  line: '#3b444f',
  panel: '#0f1217f0',
  raised: '#1c2128',
  well: '#090b0ecc',
  veil: '#030406a0',
} as const;

export const GRADE_COLORS: Record<Grade, string> = {
  S: COLOR.gold,
  A: COLOR.good,
  B: COLOR.accent,
  C: '#b9cadb',
  D: COLOR.danger,
};

/** The colours of a room's cell in a grid of grades. The boss's is filled. */
export function gradeCell({ grade, boss }: { grade: Grade; boss: boolean }): { fill: string; color: string } {
  const color = GRADE_COLORS[grade];
  return boss ? { fill: color, color: COLOR.ink } : { fill: `${color}2c`, color };
}

const RARITY_COLOR = { common: '#b9cadb', rare: COLOR.gold } as const;

export function weaponColor(id: string): string {
  return RARITY_COLOR[lookUp(CATALOG.weapons, id).rarity];
}

const UPGRADE_COLORS: Record<UpgradeRarity, string> = {
  common: '#b9cadb',
  uncommon: COLOR.accent,
  rare: COLOR.violet,
  prototype: '#ff7a4a',
};
export const SYSTEM_COLOR = COLOR.good;
export const SYNERGY_COLOR = COLOR.gold;

export function upgradeColor(id: string): string {
  return UPGRADE_COLORS[lookUp(CATALOG.upgrades, id).rarity];
}

/** Everything that a mech holds, each with the colour of its icon, or its weapons and upgrades alone. */
export function gearIconsOf(mech: BuildView, cardsOnly = false): { id: string; color: string }[] {
  const effects = [{ id: mech.system, color: SYSTEM_COLOR }, ...synergiesIn(mech).map((id) => ({ id, color: SYNERGY_COLOR }))];
  return [
    ...mech.weapons.map(({ id }) => ({ id, color: COLOR.text })),
    ...(cardsOnly ? [] : effects),
    ...mech.upgrades.map(({ id }) => ({ id, color: upgradeColor(id) })),
  ];
}
