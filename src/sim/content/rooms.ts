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
  '%': { id: 'barricade', prop: 'barricade', shunned: true },
  $: { id: 'cache', prop: 'cache', shunned: true },
  w: { id: 'surge', patch: 'surge' },
  z: { id: 'lightning', patch: 'lightning' },
  p: { id: 'press', patch: 'press' },
  m: { id: 'melt', patch: 'melt', shunned: true },
  '>': { id: 'belt', patch: 'belt', runs: { x: 1, z: 0 } },
  '<': { id: 'belt', patch: 'belt', runs: { x: -1, z: 0 } },
  '^': { id: 'belt', patch: 'belt', runs: { x: 0, z: 1 } },
  v: { id: 'belt', patch: 'belt', runs: { x: 0, z: -1 } },
  l: { id: 'laserGate', patch: 'laserGate' },
  x: { id: 'airlock', patch: 'airlock' },
  s: { id: 'spawn', marks: 'spawn' },
  A: { id: 'anchor', marks: 'anchor' },
  D: { id: 'door', marks: 'door' },
} satisfies Record<string, Tile>;

export const PROPS = {
  crate: { hp: 25, radius: 0.62, mass: 14, parts: 1, charge: null },
  pillar: { hp: 220, radius: 0.7, mass: 3000, parts: 0, charge: null },
  rubble: { hp: 90, radius: 0.7, mass: 60, parts: 0, charge: null },
  barricade: { hp: 110, radius: 0.76, mass: 1e5, parts: 0, charge: null },
  cache: { hp: 150, radius: 0.76, mass: 1e5, parts: 20, stays: true, charge: null },
  seaMine: {
    hp: 8,
    radius: 0.42,
    mass: 6,
    parts: 0,
    senseMetres: 2.1,
    charge: { fuseTicks: seconds(0.65), radius: 2.7, toHostile: 55, toFriendly: 22, knock: 14, force: HEAVY_FORCE },
  },
  barrel: {
    hp: 12,
    radius: 0.5,
    mass: 9,
    parts: 0,
    charge: { fuseTicks: seconds(0.7), radius: 3, toHostile: 70, toFriendly: 20, knock: 16, force: HEAVY_FORCE },
  },
} satisfies Record<string, PropDefinition>;

const FILES = import.meta.glob<string>('../../../assets/rooms/*/*.txt', { query: '?raw', import: 'default', eager: true });

/** In the order of the sectors. Each has a folder of `assets/rooms/`, and every other folder holds arenas. */
export const PLACES = ['dock', 'foundry', 'array'].map((id) => ({ id, layouts: [] as Layout[] }));
export const ARENAS: Record<string, Layout[]> = {};
for (const [path, text] of Object.entries(FILES).sort(([a], [b]) => (a < b ? -1 : 1))) {
  const file = path.slice(path.indexOf('assets/'));
  const folder = at(file.split('/'), 2);
  const place = PLACES.find(({ id }) => id === folder);
  const layout = parseLayout(file, text, place ? 'combat' : 'arena', TILES);
  if (place) place.layouts.push(layout);
  else ARENAS[folder] = [...(ARENAS[folder] ?? []), layout];
}
