import { isInLane, type Lane } from '../../sim/core/attack';
import type { EventOf, GameEvent } from '../../sim/core/events';
import { seconds } from '../../sim/core/math/scalar';
import { markedLength, type UnitView, type View } from '../../sim/view';

export interface Faults {
  untelegraphedHits: number;
  hitsOutsideMarks: number;
  bodiesOutside: number;
  nonFiniteNumbers: number;
}

const MIN_WARNING_TICKS = seconds(0.4);
/** Longer than any shot flies or any dash lasts. */
const ATTACK_LIFETIME_TICKS = seconds(6);

/** Watches a run from outside the rules and counts what must never happen. */
export class Audit {
  readonly faults: Faults = { untelegraphedHits: 0, hitsOutsideMarks: 0, bodiesOutside: 0, nonFiniteNumbers: 0 };
  /** By unit, the ticks of telegraphs that no attack has followed yet. */
  private readonly warnings = new Map<number, number>();
  /** By unit and attack name, the tick of the last attack, if it was announced in time. */
  private readonly fairAttacks = new Map<string, number>();
  /** By unit, the lane that its attack with the body showed as it began. */
  private readonly lanes = new Map<number, Lane>();

  observe(view: View): void {
    for (const event of view.events) this.read(event, view);
    for (const mech of view.mechs) this.checkBody(view, mech);
    for (const enemy of view.enemies) {
      this.checkBody(view, enemy);
      this.checkNumber(enemy.hp);
    }
    for (const prop of view.props) this.checkBody(view, prop);
    for (let i = 0; i < view.shots.count; i++) this.checkNumber(view.shots.at(i).x + view.shots.at(i).z);
    const { hull, armor, fuel, parts } = view.run.mech;
    this.checkNumber(hull + armor + fuel + parts);
  }

  private read(event: GameEvent, view: View): void {
    if (event.type === 'roomEntered') {
      this.warnings.clear();
      this.fairAttacks.clear();
      this.lanes.clear();
    } else if (event.type === 'telegraph') {
      this.warnings.set(event.unit, event.tick);
    } else if (event.type === 'attack') {
      const warned = event.tick - (this.warnings.get(event.unit) ?? Infinity) >= MIN_WARNING_TICKS;
      this.warnings.delete(event.unit);
      this.noteLane(event, view);
      this.fairAttacks.set(`${event.unit} ${event.attack}`, warned ? event.tick : -Infinity);
    } else if (event.type === 'playerHit') {
      const attackTick = this.fairAttacks.get(`${event.unit} ${event.attack}`) ?? -Infinity;
      if (event.tick - attackTick > ATTACK_LIFETIME_TICKS) this.faults.untelegraphedHits++;
      const lane = this.lanes.get(event.unit);
      if (lane && !isInLane(lane, view.player)) this.faults.hitsOutsideMarks++;
    }
  }

  private noteLane({ unit, x, z }: EventOf<'attack'>, { enemies, room }: View): void {
    const enemy = enemies.find(({ id }) => id === unit);
    this.lanes.delete(unit);
    if (!enemy?.attack?.contact) return;
    const { facing, radius } = enemy;
    this.lanes.set(unit, {
      x,
      z,
      along: { ...facing },
      halfWidth: radius,
      length: markedLength(room, { x, z, facing, radius }, enemy.attack),
    });
  }

  private checkBody(view: View, unit: UnitView): void {
    this.checkNumber(unit.x + unit.z);
    if (view.room.walls.isSolidAt(unit)) this.faults.bodiesOutside++;
  }

  private checkNumber(value: number): void {
    if (!Number.isFinite(value)) this.faults.nonFiniteNumbers++;
  }
}
