import type { ShotKind, ShotStats } from './shot';

/** A hostile shot, as data. */
export interface Bullet {
  readonly kind: ShotKind;
  readonly stats: Readonly<ShotStats>;
}

/** Launches `count` shots together. Angles are degrees, counter-clockwise. */
export interface Salvo {
  readonly bullet: Bullet;
  /** Aims ahead of the target by this share of its movement. Null aims along the enemy's facing. */
  readonly lead: number | null;
  readonly count: number;
  /** From one shot to the next. The shots are centred on the aim. */
  readonly stepDegrees: number;
  /** How far each may stray to either side. */
  readonly spreadDegrees: number;
}

/** A shot pattern is a list of these, run in order. */
export type Step =
  | { readonly verb: 'fire'; readonly salvo: Salvo }
  | { readonly verb: 'wait'; readonly ticks: number }
  /** Turns every later salvo. */
  | { readonly verb: 'turn'; readonly degrees: number }
  /** Runs its steps a random number of times, with `gapTicks` between. */
  | {
      readonly verb: 'repeat';
      readonly fewest: number;
      readonly most: number;
      readonly gapTicks: number;
      readonly steps: Pattern;
    };

export type Pattern = readonly Step[];

/** One salvo of a pattern under way. */
export interface Cue {
  /** Counted from the start of the attack. */
  readonly tick: number;
  readonly turnDegrees: number;
  readonly salvo: Salvo;
}
