import { TICK_SECONDS } from '../../core/math/scalar';
import type { Pattern } from '../../core/pattern';
import type { Attack, EnemyDefinition } from '../../core/world';

type RequiredAttackFields = 'name' | 'label' | 'mark' | 'damage' | 'windup' | 'cooldown' | 'ready';

function rangeOf(pattern: Pattern): number {
  const ranges = pattern.map((step) => {
    if (step.verb === 'repeat') return rangeOf(step.steps);
    return step.verb === 'fire' ? step.salvo.bullet.stats.range : 0;
  });
  return Math.max(0, ...ranges);
}

/** An attack's reach is worked out from how far its body or shots travel, so that no mark can fall short of it. */
export function defineAttack(fields: Pick<Attack, RequiredAttackFields> & Partial<Omit<Attack, 'reach'>>): Attack {
  const { contact = null, pattern = null, duration = 0, mark } = fields;
  return {
    lock: fields.windup,
    recovery: 0,
    mobile: false,
    from: null,
    aim: null,
    release: null,
    onWall: null,
    ...fields,
    contact,
    pattern,
    duration,
    reach: Math.max(mark.size, (contact?.speed ?? 0) * duration * TICK_SECONDS, rangeOf(pattern ?? [])),
  };
}

/** Bosses and their minions grow by the same steps in every sector. */
const steadyGrowth: EnemyDefinition['growth'] = (steps) => ({ hp: 1 + 0.25 * steps, damage: 1 + 0.15 * steps });
/** Recruits' damage climbs ever faster, which is what ends endless runs. */
const recruitGrowth: EnemyDefinition['growth'] = (steps) => ({ hp: 1 + 1.4 * steps + 0.5 * steps * steps, damage: 1 + 0.35 * steps * steps });

type Body = Pick<EnemyDefinition, 'hp' | 'speed' | 'radius' | 'mass' | 'turnRate' | 'steer'> &
  Partial<Pick<EnemyDefinition, 'stability' | 'shield' | 'charges' | 'onDeath'>>;
const STABILITY_PER_HP = { enemy: 0.9, boss: 0.08 } as const;
const PLAIN = { boss: false, shield: 0, charges: 0, recruit: null, parts: {}, onDeath: null, growth: steadyGrowth } as const;

export function defineEnemy({
  attacks,
  ...fields
}: Body & Partial<Pick<EnemyDefinition, 'recruit'>> & { readonly attacks: readonly Attack[] }): EnemyDefinition {
  return {
    ...PLAIN,
    stability: fields.hp * STABILITY_PER_HP.enemy,
    ...fields,
    growth: fields.recruit ? recruitGrowth : steadyGrowth,
    phases: [{ untilHp: 0, attacks }],
  };
}

export function defineBoss(
  fields: Body & Pick<EnemyDefinition, 'phases'> & Partial<Pick<EnemyDefinition, 'parts'>>,
): EnemyDefinition {
  return { ...PLAIN, stability: fields.hp * STABILITY_PER_HP.boss, ...fields, boss: true };
}
