import { hasStatus } from '../sim/catalog';
import { TICKS_PER_SECOND } from '../sim/core/math/scalar';
import type { Vec } from '../sim/core/math/vector';
import type { AttackerView, AttackFigures, EnemyView, View } from '../sim/view';

/** An enemy as it looked a reaction time ago, with its position carried forward by its speed then. */
export interface Sighting extends Vec {
  readonly id: number;
  readonly radius: number;
  readonly isBoss: boolean;
  /** False for a boss's part, and for a machine that is under the floor: it is watched, but not aimed at. */
  readonly isBody: boolean;
  readonly velocity: Vec;
  readonly facing: Vec;
  /** An enemy's id, or a boss's type. */
  readonly kind: string;
  readonly shielded: boolean;
  /** Shots do little or nothing to it just now, and whether they come back. */
  readonly hardened: boolean;
  readonly reflects: boolean;
  /** Ticks from now for which it will still reel, and for which it will take no impact. */
  readonly reelsFor: number;
  readonly resistsFor: number;
  readonly attack: AttackFigures | null;
  /** Ticks from now until the wind-up ends; below 0 by as long as the attack has been under way. */
  readonly strikesIn: number;
  /** A boss's parts that can still be shot off. */
  readonly parts: readonly Sighting[];
}

export const GLANCE_TICKS = 3;
/** A lunge or a knock does not last, so nobody expects more than a run from a target. */
const MAX_EXPECTED_SPEED = 6;
const NO_PARTS: readonly Sighting[] = [];

/** Hands a bot only what was on the screen a reaction time ago. */
export class Perception {
  private readonly memory: Sighting[][] = [];

  constructor(private readonly reactionTicks: number) {}

  /** Call once every `GLANCE_TICKS`. */
  glance(view: View): readonly Sighting[] {
    const { boss, enemies, rival } = view;
    const sightings = enemies.map((enemy) => this.sight(enemy, enemy, enemy === boss ? this.partsOf(boss) : NO_PARTS));
    if (boss && boss.hp > 0) for (const mount of boss.mounts) if (mount.attack) sightings.push(this.sight(mount, null));
    if (rival && rival.hp > 0) sightings.push(this.sight(rival, { kind: rival.name, isBoss: false, shield: 0, damageTaken: 1 }));
    this.memory.push(sightings);
    return this.memory.length > this.reactionTicks / GLANCE_TICKS ? (this.memory.shift() ?? []) : [];
  }

  private partsOf({ parts }: EnemyView): Sighting[] {
    return parts.filter(({ hp, hidden }) => hp > 0 && !hidden).map((part) => this.sight(part, null));
  }

  private sight(
    seen: AttackerView,
    body: Pick<EnemyView, 'kind' | 'isBoss' | 'shield' | 'damageTaken'> | null,
    parts = NO_PARTS,
  ): Sighting {
    const { reactionTicks } = this;
    const { attack, poise } = seen;
    const x = (seen.x - seen.previous.x) * TICKS_PER_SECOND;
    const z = (seen.z - seen.previous.z) * TICKS_PER_SECOND;
    const scale = Math.min(1, MAX_EXPECTED_SPEED / Math.sqrt(x * x + z * z));
    const ahead = attack && !attack.mobile ? 0 : (scale * reactionTicks) / TICKS_PER_SECOND;
    return {
      id: seen.id,
      radius: seen.radius,
      isBoss: body?.isBoss ?? false,
      isBody: body !== null && !seen.hidden,
      kind: body?.kind ?? '',
      hardened: (body?.damageTaken ?? 1) < 0.5 || hasStatus(seen, 'phased') || hasStatus(seen, 'mirrored'),
      reflects: hasStatus(seen, 'mirrored'),
      x: seen.x + x * ahead,
      z: seen.z + z * ahead,
      velocity: { x: x * scale, z: z * scale },
      facing: { x: seen.facing.x, z: seen.facing.z },
      shielded: (body?.shield ?? 0) > 0,
      reelsFor: (poise?.reelTicks ?? 0) - reactionTicks,
      resistsFor: (poise?.reelTicks ?? 0) + (poise?.resistTicks ?? 0) - reactionTicks,
      attack,
      strikesIn: (seen.state === 'windup' ? seen.timer : -seen.attackTick) - reactionTicks,
      parts,
    };
  }
}
