import type { GameEvent } from '../events';
import { seconds } from '../math/scalar';
import type { Unit } from '../physics/unit';
import type { World } from './world';

export interface Faults {
  untelegraphedHits: number;
  bodiesOutside: number;
  nonFiniteNumbers: number;
}

const MIN_WARNING_TICKS = seconds(0.4);
/** Longer than any shot flies or any dash lasts. */
const ATTACK_LIFETIME_TICKS = seconds(6);

/** Watches a run from outside the rules and counts what must never happen. */
export class Audit {
  readonly faults: Faults = { untelegraphedHits: 0, bodiesOutside: 0, nonFiniteNumbers: 0 };
  /** By unit, the ticks of telegraphs that no attack has followed yet. */
  private readonly warnings = new Map<number, number>();
  /** By unit and attack name, the tick of the last attack, if it was announced in time. */
  private readonly fairAttacks = new Map<string, number>();

  observe(world: World): void {
    for (const event of world.events) this.read(event);
    this.checkBody(world, world.player);
    for (const enemy of world.enemies) {
      this.checkBody(world, enemy);
      this.checkNumber(enemy.hp);
    }
    for (const prop of world.props) this.checkBody(world, prop);
    for (let i = 0; i < world.shots.count; i++) this.checkNumber(world.shots.at(i).x + world.shots.at(i).z);
    const { hull, armor, fuel, parts } = world.run.mech;
    this.checkNumber(hull + armor + fuel + parts);
  }

  private read(event: GameEvent): void {
    if (event.type === 'roomEntered') {
      this.warnings.clear();
      this.fairAttacks.clear();
    } else if (event.type === 'telegraph') {
      this.warnings.set(event.unit, event.tick);
    } else if (event.type === 'attack') {
      const warned = event.tick - (this.warnings.get(event.unit) ?? Infinity) >= MIN_WARNING_TICKS;
      this.warnings.delete(event.unit);
      this.fairAttacks.set(`${event.unit} ${event.attack}`, warned ? event.tick : -Infinity);
    } else if (event.type === 'playerHit') {
      const attackTick = this.fairAttacks.get(`${event.unit} ${event.attack}`) ?? -Infinity;
      if (event.tick - attackTick > ATTACK_LIFETIME_TICKS) this.faults.untelegraphedHits++;
    }
  }

  private checkBody(world: World, unit: Unit): void {
    this.checkNumber(unit.x + unit.z);
    if (world.grid.isSolidAt(unit)) this.faults.bodiesOutside++;
  }

  private checkNumber(value: number): void {
    if (!Number.isFinite(value)) this.faults.nonFiniteNumbers++;
  }
}
