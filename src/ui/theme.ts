import { CATALOG } from '../sim/catalog';
import { lookUp } from '../sim/core/math/lists';

export const FONT_FAMILY = '"Chakra Petch", "PingFang TC", "Noto Sans CJK TC", "Microsoft JhengHei", sans-serif';
export const MIN_FONT_SIZE = 12;
export const MIN_TARGET_SIZE = 44;
export const GAP = 6;

export const COLOR = {
  text: '#eaf2fa',
  muted: '#9fb0c3',
  faint: '#5d6c7e',
  ink: '#071019',
  accent: '#45d6ff',
  gold: '#ffc83a',
  good: '#5be39a',
  danger: '#ff5a5a',
  violet: '#c79bff',
  hull: '#d92f38',
  armor: '#2378e0',
  fuel: '#e8b410',
  boss: '#e0481f',
  line: '#33455a',
  panel: '#0d151ff2',
  raised: '#182638',
  well: '#070c13cc',
  veil: '#03060ba0',
} as const;

const RARITY_COLOR = { common: '#b9cadb', rare: COLOR.gold } as const;

export function weaponColor(id: string): string {
  return RARITY_COLOR[lookUp(CATALOG.weapons, id).rarity];
}
