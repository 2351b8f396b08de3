import { joint, type Model, type Motion } from '../../../src/render/models/model';
import { join, type Solid } from '../../../src/render/models/solids';
import { type BossId, CATALOG } from '../../../src/sim/catalog';
import { lookUp } from '../../../src/sim/core/math/lists';

/** Outer plates are blown off as the second and the third phase begin, which bares the furnace beneath. */
export const PLATES_LAST = { outer: 0.3, inner: 0.65 } as const;

/** A boss is drawn this many times its model's size. */
export const BOSS_SCALE = 1.45;

/** The model of a part, where the rules have it ride. Its pieces are built round the origin, for the right side. */
export function partOf(
  boss: BossId,
  name: string,
  height: number,
  motion: Motion | undefined,
  ...solids: Solid[][]
): Model['parts'][number] {
  const [aside, ahead] = lookUp(CATALOG.bosses[boss].parts, name).at;
  return { shows: name, copies: [joint([aside / BOSS_SCALE, height, ahead / BOSS_SCALE])], motion, solids: join(...solids) };
}
