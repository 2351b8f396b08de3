import type { Model } from '../models/model';
import type { Plating } from './plating';

/** What the last pass does to a sector's picture. */
export interface Grade {
  /** Added to the shadows, and multiplied into the highlights. */
  readonly lift: number;
  readonly gain: number;
  readonly saturation: number;
}

/** Everything that makes a sector look like itself. A tile is one cell wide; an edge piece stands with the room toward -z. */
export interface SectorKit {
  readonly colors: {
    /** The sun, the light from all round, and the light on a machine's edges. */
    readonly key: number;
    readonly sky: number;
    readonly rim: number;
    /** What the depths fade to. */
    readonly haze: number;
    readonly floor: number;
    readonly stripe: number;
    /** The pools from the lamps at the walls, and from those overhead. */
    readonly lamp: number;
    readonly overhead: number;
  };
  readonly grade: Grade;
  readonly weather: 'rain' | 'embers' | 'drift';
  readonly plate: (floor: Plating) => void;
  /** Its cover that breaks. */
  readonly barricade: Model;
  readonly pieces: Readonly<Record<Piece, Model>>;
}

export type Piece =
  'floor' | 'wall' | 'wallTop' | 'cover' | 'brink' | 'ledge' | 'backWall' | 'lamp' | 'depths' | 'machine' | 'tower';
