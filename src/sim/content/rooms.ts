import { HEAVY_FORCE } from '../core/hit';
import type { Layout, Tile } from '../core/layout';
import { at } from '../core/math/lists';
import { seconds } from '../core/math/scalar';
import type { PropDefinition } from '../core/prop';
import { parseLayout } from '../systems/rooms/parseLayout';

/** By their symbol in a layout file. */
export const TILES = {
  '.': { id: 'floor' },
  '#': { id: 'wall', stopsBodies: true, stopsShots: true, tall: true },
  '=': { id: 'cover', stopsBodies: true, stopsShots: true },
  o: { id: 'pit', stopsBodies: true },
  _: { id: 'outside', stopsBodies: true, stopsShots: true, tall: true, outside: true },
  c: { id: 'crate', prop: 'crate' },
  b: { id: 'barrel', prop: 'barrel' },
  P: { id: 'pillar', prop: 'pillar' },
  s: { id: 'spawn', marks: 'spawn' },
  A: { id: 'anchor', marks: 'anchor' },
  D: { id: 'door', marks: 'door' },
} satisfies Record<string, Tile>;

export const PROPS = {
  crate: { hp: 25, radius: 0.62, mass: 14, parts: 1, charge: null },
  pillar: { hp: 220, radius: 0.7, mass: 3000, parts: 0, charge: null },
  rubble: { hp: 90, radius: 0.7, mass: 60, parts: 0, charge: null },
  barrel: {
    hp: 12,
    radius: 0.5,
    mass: 9,
    parts: 0,
    charge: { fuseTicks: seconds(0.7), radius: 3, toHostile: 70, toFriendly: 20, knock: 16, force: HEAVY_FORCE },
  },
} satisfies Record<string, PropDefinition>;

const FILES = import.meta.glob<string>('../../../assets/rooms/*/*.txt', { query: '?raw', import: 'default', eager: true });

/** The layouts of `assets/rooms/`, by folder. */
export const LAYOUTS: Record<string, Layout[]> = {};
for (const [path, text] of Object.entries(FILES).sort(([a], [b]) => (a < b ? -1 : 1))) {
  const file = path.slice(path.indexOf('assets/'));
  const folder = at(file.split('/'), 2);
  LAYOUTS[folder] = [...(LAYOUTS[folder] ?? []), parseLayout(file, text, folder === 'combat' ? 'combat' : 'arena', TILES)];
}
