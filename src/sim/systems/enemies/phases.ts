import { at } from '../../core/math/lists';
import { seconds } from '../../core/math/scalar';
import type { Attack, Enemy, World } from '../../core/world';
import { formOf } from './attacks';

/** A boss is announced as fierce under this share of its health. */
const FIERCE_SHARE = 0.5;
/** An attack that is new in a phase waits this long for each one before it, so that they do not all come at once. */
const DEBUT_TICKS = seconds(0.8);

function arm(attacker: Enemy, from: string | null, all: readonly Attack[], debutTicks: number): void {
  const { attack: current } = attacker;
  const attacks = all.filter((attack) => attack.from === from);
  const isKnown = ({ name }: Attack): boolean => attacker.attacks.some((known) => known.name === name);
  attacker.cooldowns = attacks.map((attack) =>
    isKnown(attack) ? attacker.cooldownOf(attack.name) : all.indexOf(attack) * debutTicks,
  );
  attacker.attacks = attacks;
  // An attack under way goes on as the new phase has it, unless that would make its mark a lie.
  const successor = attacks.find(({ name, mark }) => name === current?.name && mark.shape === current.mark.shape);
  if (successor?.signature) attacker.attack = formOf(successor, attacker);
}

export function enterPhase(enemy: Enemy, phase: number): void {
  const { attacks } = at(enemy.definition.phases, phase);
  enemy.phase = phase;
  arm(enemy, null, attacks, enemy.isBoss ? DEBUT_TICKS : 0);
  for (const mount of enemy.mounts) arm(mount, mount.name, attacks, DEBUT_TICKS);
}

/** Moves an enemy on to the phase that its health calls for. It never goes back. */
export function stepPhase(world: World, enemy: Enemy): void {
  const { phases, onPhase } = enemy.definition;
  const { tick } = world.run;
  const startsFierce = enemy.isBoss && world.threat.bossesStartFierce;
  while (enemy.phase < phases.length - 1 && enemy.hp > 0) {
    const { untilHp } = at(phases, enemy.phase);
    if (enemy.hp >= enemy.hpMax * untilHp && !(startsFierce && untilHp >= FIERCE_SHARE)) break;
    enterPhase(enemy, enemy.phase + 1);
    if (enemy === world.boss) world.events.push({ tick, type: 'bossPhase', phase: enemy.phase + 1 });
    onPhase?.(world, enemy);
  }
  if (enemy !== world.boss || world.bossFierce) return;
  world.bossFierce = startsFierce || enemy.hp < enemy.hpMax * FIERCE_SHARE;
  if (world.bossFierce) world.events.push({ tick, type: 'bossFierce', bossType: enemy.kind });
}
