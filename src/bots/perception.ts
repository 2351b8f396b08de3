import { TICKS_PER_SECOND } from '../sim/core/math/scalar';
import type { Vec } from '../sim/core/math/vector';
import type { AttackFigures, View } from '../sim/view';

/** An enemy as it looked a reaction time ago, with its position carried forward by its speed then. */
export interface Sighting extends Vec {
  readonly id: number;
  readonly radius: number;
  readonly isBoss: boolean;
  readonly velocity: Vec;
  readonly facing: Vec;
  readonly shielded: boolean;
  /** Ticks from now for which it will still reel, and for which it will take no impact. */
  readonly reelsFor: number;
  readonly resistsFor: number;
  readonly attack: AttackFigures | null;
  /** Ticks from now until the wind-up ends; 0 or less once the attack is under way. */
  readonly strikesIn: number;
}

export const GLANCE_TICKS = 3;
/** A lunge or a knock does not last, so nobody expects more than a run from a target. */
const MAX_EXPECTED_SPEED = 6;

/** Hands a bot only what was on the screen a reaction time ago. */
export class Perception {
  private readonly memory: Sighting[][] = [];

  constructor(private readonly reactionTicks: number) {}

  /** Call once every `GLANCE_TICKS`. */
  glance(view: View): readonly Sighting[] {
    const { reactionTicks } = this;
    this.memory.push(
      view.enemies.map((enemy) => {
        const x = (enemy.x - enemy.previous.x) * TICKS_PER_SECOND;
        const z = (enemy.z - enemy.previous.z) * TICKS_PER_SECOND;
        const scale = Math.min(1, MAX_EXPECTED_SPEED / Math.sqrt(x * x + z * z));
        const ahead = enemy.attack && !enemy.attack.mobile ? 0 : (scale * reactionTicks) / TICKS_PER_SECOND;
        return {
          id: enemy.id,
          radius: enemy.radius,
          isBoss: enemy.isBoss,
          x: enemy.x + x * ahead,
          z: enemy.z + z * ahead,
          velocity: { x: x * scale, z: z * scale },
          facing: { x: enemy.facing.x, z: enemy.facing.z },
          shielded: enemy.shield > 0,
          reelsFor: (enemy.poise?.reelTicks ?? 0) - reactionTicks,
          resistsFor: (enemy.poise?.reelTicks ?? 0) + (enemy.poise?.resistTicks ?? 0) - reactionTicks,
          attack: enemy.attack,
          strikesIn: (enemy.state === 'windup' ? enemy.timer : 0) - reactionTicks,
        };
      }),
    );
    return this.memory.length > reactionTicks / GLANCE_TICKS ? (this.memory.shift() ?? []) : [];
  }
}
