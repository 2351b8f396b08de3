import { at } from '../../core/math/lists';
import type { Enemy, World } from '../../core/world';

/** A boss is announced as fierce under this share of its health. */
const FIERCE_SHARE = 0.5;

export function enterPhase(enemy: Enemy, phase: number): void {
  const { attacks } = at(enemy.definition.phases, phase);
  const { attack: current } = enemy;
  enemy.cooldowns = attacks.map(({ name }) => enemy.cooldownOf(name));
  enemy.attacks = attacks;
  enemy.phase = phase;
  // An attack under way goes on as the new phase has it, unless that would make its mark a lie.
  const successor = attacks.find(({ name, mark }) => name === current?.name && mark.shape === current.mark.shape);
  if (successor) enemy.attack = successor;
}

/** Moves an enemy on to the phase that its health calls for. It never goes back. */
export function stepPhase(world: World, enemy: Enemy): void {
  const { phases } = enemy.definition;
  const startsFierce = enemy.isBoss && world.threat.bossesStartFierce;
  while (enemy.phase < phases.length - 1) {
    const { untilHp } = at(phases, enemy.phase);
    if (enemy.hp >= enemy.hpMax * untilHp && !(startsFierce && untilHp >= FIERCE_SHARE)) break;
    enterPhase(enemy, enemy.phase + 1);
  }
  if (enemy !== world.boss || world.bossFierce) return;
  world.bossFierce = startsFierce || enemy.hp < enemy.hpMax * FIERCE_SHARE;
  if (world.bossFierce) world.events.push({ tick: world.run.tick, type: 'bossFierce', bossType: enemy.kind });
}
