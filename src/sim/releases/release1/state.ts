import { FRAMES } from '../../content/frames';
import type { Build, Maxima } from '../../core/build';
import { lookUp } from '../../core/math/lists';
import type { RunState } from '../../core/run';
import type { Door } from '../../core/sector';

/** A run as release 1 stored it. */
export interface RunState1
  extends Omit<RunState, 'mech' | 'wonRoom' | 'bossesMet' | 'objective' | 'terms' | 'issued' | 'scored' | 'deeds'> {
  lastLayout: string | null;
  mech: Omit<Build, 'refits' | 'memory' | 'system' | 'charge' | 'synergies'> & Maxima;
  /** The sector in which SECOND WIND was last spent. */
  secondWindSector: number;
}

/** Release 1's rooms all asked the same. */
export function doorOf1({ kind }: Pick<Door, 'kind'>): Door {
  return { kind, objective: kind === 'boss' ? 'boss' : 'clear', terms: null };
}

/** The same run in today's shape. It shares its lists and tallies with `old`. */
export function fromRelease1(old: RunState1): RunState {
  const { secondWindSector, lastLayout, mech, ...rest } = old;
  const { hullMax, armorMax, fuelMax, ...build } = mech;
  // Against today's frame, so that the mech keeps the very maxima that it had.
  const frame = lookUp(FRAMES, mech.frame);
  const refits = { hull: hullMax - frame.hull, armor: armorMax - frame.armor, fuel: fuelMax - frame.fuel };
  const memory: Build['memory'] = secondWindSector > 0 ? { secondWind: { spentInSector: secondWindSector } } : {};
  return {
    ...rest,
    mech: { ...build, refits, memory, system: 'pulse', charge: 0, synergies: [] },
    ...doorOf1(old),
    issued: { weapon: 'autocannon', system: 'pulse' },
    bossesMet: {},
    wonRoom: null,
    scored: { score: 0, merit: 0, count: 0, rooms: [] },
    deeds: {},
  };
}
