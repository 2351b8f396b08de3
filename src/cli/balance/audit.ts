import type { EventOf, GameEvent } from '../../sim/core/events';
import { seconds } from '../../sim/core/math/scalar';
import { distance, type Vec } from '../../sim/core/math/vector';
import {
  type AttackerView,
  type AttackFigures,
  attackersIn,
  isInBox,
  type PatchView,
  type Room,
  type UnitView,
  type View,
} from '../../sim/view';
import { covers, type Shown, shownBy } from './shown';

export interface Faults {
  untelegraphedHits: number;
  hitsOutsideMarks: number;
  bodiesOutside: number;
  nonFiniteNumbers: number;
}

const MIN_WARNING_TICKS = seconds(0.4);
/** Longer than any shot flies or any dash lasts. */
const ATTACK_LIFETIME_TICKS = seconds(6);

/** An attack that has been released, or a marked circle that has gone off. */
interface Released {
  readonly warned: boolean;
  /** The last tick on which it launched something or lay on the floor. */
  tick: number;
  readonly marks: Shown[];
  circle: (Vec & { radius: number }) | null;
  readonly patch: PatchView | undefined;
}

const keyOf = (unit: number, attack: string): string => `${unit} ${attack}`;

/** Watches a run from outside the rules and counts what must never happen. */
export class Audit {
  readonly faults: Faults = { untelegraphedHits: 0, hitsOutsideMarks: 0, bodiesOutside: 0, nonFiniteNumbers: 0 };
  /** By unit, the ticks of telegraphs that no attack has followed yet. */
  private readonly warnings = new Map<number, number>();
  /** By unit and attack name, newest last: the shots of an earlier one may still be flying. */
  private readonly released = new Map<string, Released[]>();
  /** By unit, what was on the screen one tick ago. What is killed as it attacks is gone from this tick's view. */
  private readonly attackers = new Map<number, { attacker: AttackerView; attack: AttackFigures }>();
  private readonly circles = new Map<number, number>();

  observe(view: View): void {
    const { tick } = view.run;
    for (const event of view.events) if (event.type !== 'playerHit') this.read(event, view);
    for (const { attacker, attack } of this.attackers.values()) {
      const last = attacker.firedTick === tick && !attack.contact && this.released.get(keyOf(attacker.id, attack.name))?.at(-1);
      if (!last || last.tick === tick) continue;
      last.tick = tick;
      last.marks.push(shownBy(view, attacker, attack));
    }
    for (const event of view.events) if (event.type === 'playerHit') this.judge(event, view);
    this.noteMarks(view);
    this.checkState(view);
  }

  private read(event: GameEvent, view: View): void {
    if (event.type === 'roomEntered') for (const map of [this.warnings, this.released, this.attackers, this.circles]) map.clear();
    else if (event.type === 'telegraph') this.warnings.set(event.unit, event.tick);
    else if (event.type === 'attack') {
      const { unit, tick, x, z } = event;
      const key = keyOf(unit, event.attack);
      const known = this.attackers.get(unit);
      const radius = this.circles.get(unit);
      const release = {
        warned: tick - (this.warnings.get(unit) ?? Infinity) >= MIN_WARNING_TICKS,
        tick,
        marks: known ? [shownBy(view, known.attacker, known.attack, event)] : [],
        circle: radius === undefined ? null : { x, z, radius },
        patch: view.patches.find(({ id }) => id === unit),
      };
      // An attack with the body leaves nothing behind it.
      const earlier = known?.attack.contact ? [] : (this.released.get(key) ?? []);
      this.released.set(key, [...earlier.filter((other) => tick - other.tick <= ATTACK_LIFETIME_TICKS), release]);
      this.warnings.delete(unit);
    }
  }

  private judge({ unit, attack, tick }: EventOf<'playerHit'>, { player }: View): void {
    const live = (this.released.get(keyOf(unit, attack)) ?? []).filter((release) => tick - release.tick <= ATTACK_LIFETIME_TICKS);
    const isInside = ({ circle, marks, patch }: Released): boolean =>
      patch
        ? patch.state === 'active' && isInBox(patch, player)
        : circle
          ? distance(circle, player) < circle.radius + player.radius
          : marks.some((shown) => covers(shown, player));
    if (!live.at(-1)?.warned) this.faults.untelegraphedHits++;
    else if (!live.some(isInside)) this.faults.hitsOutsideMarks++;
  }

  private noteMarks(view: View): void {
    this.attackers.clear();
    for (const attacker of attackersIn(view))
      if (attacker.attack) this.attackers.set(attacker.id, { attacker, attack: attacker.attack });
    for (const { id, fuse, definition } of view.props)
      if (fuse > 0 && definition.charge) this.circles.set(id, definition.charge.radius);
    for (const { id, state } of view.patches) {
      const lasting = state === 'active' && this.released.get(keyOf(id, 'hazard'))?.at(-1);
      if (lasting) lasting.tick = view.run.tick;
    }
    for (const { kind, cause, radius } of view.hazards) {
      if (kind === 'marked' && cause) this.circles.set(cause.unit, radius);
      const crater = kind === 'molten' && cause && this.released.get(keyOf(cause.unit, cause.attack))?.at(-1);
      if (crater) crater.tick = view.run.tick;
    }
  }

  private checkState(view: View): void {
    for (const mech of view.mechs) if (!mech.airborne) this.checkBody(mech.hovers ? view.room.cover : view.room.walls, mech);
    for (const enemy of view.enemies) {
      if (!enemy.hidden) this.checkBody(view.room.walls, enemy);
      this.checkNumber(enemy.hp + (enemy.poise?.impact ?? 0));
    }
    for (const prop of view.props) this.checkBody(view.room.walls, prop);
    for (let i = 0; i < view.shots.count; i++) this.checkNumber(view.shots.at(i).x + view.shots.at(i).z);
    const { hull, armor, fuel, parts, charge } = view.run.mech;
    this.checkNumber(hull + armor + fuel + parts + charge);
  }

  private checkBody(walls: Room['walls'], unit: UnitView): void {
    this.checkNumber(unit.x + unit.z);
    if (walls.isSolidAt(unit)) this.faults.bodiesOutside++;
  }

  private checkNumber(value: number): void {
    if (!Number.isFinite(value)) this.faults.nonFiniteNumbers++;
  }
}
