import { blastLookOf } from '../../../assets/looks/blasts';
import { HOVERING_BOSSES } from '../../../assets/looks/bosses/models';
import { CATALOG } from '../../sim/catalog';
import type { EventOf } from '../../sim/core/events';
import { distance } from '../../sim/core/math/vector';
import type { EnemyView } from '../../sim/view';
import { BLASTS, CRACKS, EARTH } from './blastKinds';
import type { Effects } from './effects';
import { KINDS } from './kinds';
import type { Scenery } from './scenery';

const GEAR = [CATALOG.weapons, CATALOG.upgrades, CATALOG.synergies, CATALOG.systems];
const isGear = (source: string): boolean => GEAR.some((table) => source in table);

export function showBlast(blast: EventOf<'blast'>, { view: { boss }, effects, enemies }: Scenery): void {
  const { air, wreckage } = effects;
  const { radius, source } = blast;
  const { ring, glare = 1, stain, show } = BLASTS[blastLookOf(blast)];
  // A volley's blasts fall on top of each other, and would bury the floor in rings.
  if (air.isNear(ring, blast, radius / 2) || !effects.hasGlareFor(glare, isGear(source) ? 'own' : 'hostile')) {
    if (!air.isNear(KINDS.faintShock, blast, radius)) air.emit(KINDS.faintShock, blast, radius);
    return;
  }
  const isInBoss = boss && boss.hp > 0 && !boss.hidden && distance(blast, boss) < boss.radius;
  air.emit(ring, blast, radius);
  show(effects, isInBoss ? { x: blast.x, z: blast.z, top: enemies.topOf(boss).top } : blast, radius);
  // Rockets and mines go off all the time; lasting marks from those would black out the floor.
  const lasts = stain?.[0] === KINDS.soot && (source === 'barrel' || source === boss?.kind);
  if (stain) wreckage.emit(lasts ? KINDS.scorch : stain[0], blast, radius * stain[1]);
  effects.shake(radius > 2.6 ? 0.5 : 0.2);
}

/** A machine leaves the fight in the same way as it will come back. */
export function showVanishing(attack: EventOf<'attack'>, { view, effects }: Scenery): void {
  const enemy = view.enemies.find(({ id }) => id === attack.unit);
  if (enemy?.hidden) BLASTS[blastLookOf(attack)].show(effects, attack, enemy.shotRadius + 1);
}

/** A boss's weight breaks the floor as it lands. One that hovers only blows the dust away. */
export function showLanding(effects: Effects, boss: EnemyView): void {
  const radius = boss.shotRadius + 2.5;
  if (HOVERING_BOSSES.includes(boss.machine)) effects.air.around(KINDS.dust, boss, radius - 1, 24, 2.4);
  else {
    BLASTS.quake.show(effects, boss, radius);
    effects.wreckage.emit(CRACKS, boss, radius * 1.2);
  }
  effects.air.emit(KINDS.shock, boss, 7);
  effects.shake(0.9);
}

/** The floor splits over a boss that is on its way under it. */
export function showTunnel({ air, wreckage }: Effects, boss: EnemyView): void {
  if (!boss.hidden || boss.attack?.name !== 'burrow') return;
  air.burst(EARTH, boss, 3, 1.3);
  wreckage.emit(CRACKS, boss, boss.radius);
}
