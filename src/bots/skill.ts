import { seconds } from '../sim/core/math/scalar';

/** How well a bot plays. These figures model people; tune the game against them, never the reverse. */
export interface Skill {
  readonly reactionTicks: number;
  /** The most that its aim strays to either side. */
  readonly aimErrorDegrees: number;
  /** The share of a target's movement that it leads. */
  readonly lead: number;
  /** The share of seconds in which it watches the dangers as well as its target. */
  readonly attention: number;
  /** The chance that it thinks of the dash when no step is safe. */
  readonly dashSense: number;
  /** The chance that it thinks of its finisher when its target staggers. */
  readonly switchSense: number;
  /** Whether it thinks of shooting a boss's parts off when the fight is going to be long. */
  readonly disarms: boolean;
  /** The noise added to how it rates cards and exits, which rate from 0 to 10. */
  readonly choiceNoise: number;
}

export const SKILLS = {
  novice: {
    reactionTicks: seconds(0.45),
    aimErrorDegrees: 12,
    lead: 0.4,
    attention: 0.5,
    dashSense: 0.15,
    switchSense: 0.15,
    disarms: false,
    choiceNoise: 8,
  },
  regular: {
    reactionTicks: seconds(0.3),
    aimErrorDegrees: 8,
    lead: 0.7,
    attention: 0.6,
    dashSense: 0.3,
    switchSense: 0.6,
    disarms: false,
    choiceNoise: 4,
  },
  expert: {
    reactionTicks: seconds(0.2),
    aimErrorDegrees: 3,
    lead: 1,
    attention: 1,
    dashSense: 1,
    switchSense: 1,
    disarms: true,
    choiceNoise: 0,
  },
} as const satisfies Record<string, Skill>;
