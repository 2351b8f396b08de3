import { TICK_SECONDS } from '../../core/math/scalar';
import { sharedShape } from '../../core/math/shapes';
import type { Cue } from '../../core/pattern';
import type { Attack, EnemyDefinition } from '../../core/world';
import { anglesOf, unroll } from './patterns';

type RequiredAttackFields = 'name' | 'label' | 'mark' | 'damage' | 'windup' | 'cooldown' | 'ready';

const BEAM_METRES = 40;

/** Where an attack's shots or beams can go. Shots that bend or split may go anywhere. */
function spanOf(cues: readonly Cue[], beams: Attack['beams'], duration: number): Pick<Attack, 'arc' | 'spokes' | 'reach'> {
  if (beams) {
    const spokes = Array.from({ length: beams.count }, (_, i) => beams.startDegrees + (i * 360) / beams.count);
    const swept = beams.degreesPerSecond * (duration + 1) * TICK_SECONDS;
    const edges = spokes.flatMap((spoke) => [spoke, spoke + swept]);
    return { arc: Math.min(180, Math.max(...edges.map(Math.abs))), spokes, reach: BEAM_METRES };
  }
  const widths = cues.map((cue) => {
    const { bullet, spreadDegrees } = cue.salvo;
    return bullet.kind.curve !== 0 || bullet.kind.splits ? 180 : Math.max(...anglesOf(cue).map(Math.abs)) + spreadDegrees;
  });
  const ranges = cues.map(({ salvo: { bullet } }) => bullet.stats.range + (bullet.kind.splits?.stats.range ?? 0));
  return {
    arc: Math.min(180, Math.max(0, ...widths)),
    spokes: cues.filter(({ tick }) => tick === 0).flatMap(anglesOf),
    reach: Math.max(0, ...ranges),
  };
}

export type AttackFields = Partial<Omit<Attack, 'reach' | 'arc' | 'spokes'>>;

/** An attack's reach and arc are worked out from where its body, shots or beams go, so that no mark can fall short of them. */
export function defineAttack(fields: Pick<Attack, RequiredAttackFields> & AttackFields): Attack {
  const { contact = null, pattern = null, beams = null, duration = 0, mark } = fields;
  const span = spanOf(unroll(pattern ?? [], { int: (_, most) => most }).cues, beams, duration);
  return sharedShape({
    lock: fields.windup,
    recovery: 0,
    mobile: false,
    from: null,
    signature: false,
    answer: 'walk',
    opens: null,
    aim: null,
    onWindup: null,
    release: null,
    onWall: null,
    weakened: null,
    ...fields,
    ...span,
    contact,
    pattern,
    beams,
    duration,
    reach: Math.max(mark.size, (contact?.speed ?? 0) * duration * TICK_SECONDS, span.reach),
  });
}

/** Bosses and their minions grow by the same steps in every sector. */
const steadyGrowth: EnemyDefinition['growth'] = (steps) => ({ hp: 1 + 0.25 * steps, damage: 1 + 0.15 * steps });
/** Recruits' damage climbs ever faster, which is what ends endless runs. */
export const recruitGrowth: EnemyDefinition['growth'] = (steps) => ({
  hp: 1 + 1.75 * steps + 1.3 * steps * steps,
  damage: 1 + 0.1 * steps * steps,
});

type Body = Pick<EnemyDefinition, 'hp' | 'speed' | 'radius' | 'mass' | 'turnRate' | 'steer'> &
  Partial<Pick<EnemyDefinition, 'stability' | 'shield' | 'charges' | 'onDeath' | 'exposure'>>;
const STABILITY_PER_HP = { enemy: 0.9, boss: 0.04 } as const;
const PLAIN = {
  boss: false,
  flies: false,
  isGoal: false,
  shield: 0,
  charges: 0,
  recruit: null,
  parts: {},
  bossType: null,
  sector: 1,
  onPhase: null,
  exposure: null,
  onDeath: null,
  growth: steadyGrowth,
} as const;

export function defineEnemy({
  attacks,
  ...fields
}: Body &
  Partial<Pick<EnemyDefinition, 'recruit' | 'flies' | 'isGoal'>> & { readonly attacks: readonly Attack[] }): EnemyDefinition {
  return sharedShape({
    ...PLAIN,
    shotRadius: fields.radius,
    stability: fields.hp * STABILITY_PER_HP.enemy,
    ...fields,
    growth: fields.recruit || fields.isGoal ? recruitGrowth : steadyGrowth,
    phases: [{ untilHp: 0, attacks }],
  });
}

export function defineBoss(
  fields: Body &
    Pick<EnemyDefinition, 'phases'> &
    Partial<Pick<EnemyDefinition, 'parts' | 'bossType' | 'sector' | 'shotRadius' | 'onPhase'>>,
): EnemyDefinition {
  return sharedShape({
    ...PLAIN,
    shotRadius: fields.radius,
    stability: fields.hp * STABILITY_PER_HP.boss,
    ...fields,
    boss: true,
  });
}
