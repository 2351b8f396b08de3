import type { Random } from '../../core/math/random';
import { DEGREES } from '../../core/math/scalar';
import { rotate, type Vec } from '../../core/math/vector';
import type { Bullet, Cue, Pattern, Salvo, Step } from '../../core/pattern';
import type { Attack, Enemy, World } from '../../core/world';
import { leadTarget } from './aim';

const MUZZLE_GAP_METRES = 0.05;
const along: Vec = { x: 0, z: 1 };

export function fire(bullet: Bullet, fields: Partial<Salvo> = {}): Step {
  return { verb: 'fire', salvo: { bullet, lead: null, count: 1, stepDegrees: 0, spreadDegrees: 0, ...fields } };
}

export function wait(ticks: number): Step {
  return { verb: 'wait', ticks };
}

export function turn(degrees: number): Step {
  return { verb: 'turn', degrees };
}

/** `times` is a count, or the fewest and the most. */
export function repeat(times: number | readonly [number, number], gapTicks: number, ...steps: Step[]): Step {
  const [fewest, most] = typeof times === 'number' ? [times, times] : times;
  return { verb: 'repeat', fewest, most, gapTicks, steps };
}

/** Lays a pattern out in time. */
export function unroll(pattern: Pattern, random: Pick<Random, 'int'>): { cues: Cue[]; ticks: number } {
  const cues: Cue[] = [];
  let tick = 0;
  let turnDegrees = 0;
  const run = (steps: Pattern): void => {
    for (const step of steps) {
      if (step.verb === 'fire') cues.push({ tick, turnDegrees, salvo: step.salvo });
      else if (step.verb === 'wait') tick += step.ticks;
      else if (step.verb === 'turn') turnDegrees += step.degrees;
      else {
        const times = step.fewest === step.most ? step.most : random.int(step.fewest, step.most);
        for (let i = 0; i < times; i++) {
          if (i > 0) tick += step.gapTicks;
          run(step.steps);
        }
      }
    }
  };
  run(pattern);
  return { cues, ticks: tick };
}

/** The degrees from the aim at which a salvo's shots fly, before their spread. */
export function anglesOf({ salvo: { count, stepDegrees }, turnDegrees }: Cue): number[] {
  return Array.from({ length: count }, (_, i) => turnDegrees + (i - (count - 1) / 2) * stepDegrees);
}

export function fireCue(world: World, enemy: Enemy, attack: Attack, cue: Cue): void {
  const { bullet, lead, spreadDegrees } = cue.salvo;
  const cause = { source: enemy.kind, attack: attack.name, unit: enemy.id };
  if (lead !== null) Object.assign(enemy.facing, leadTarget(enemy, enemy.target, bullet.stats.speed, lead));
  enemy.firedTick = world.run.tick;
  for (const angle of anglesOf(cue)) {
    const degrees = angle + world.random.range(-spreadDegrees, spreadDegrees);
    const shot = world.shots.launch(
      bullet.kind,
      bullet.stats,
      cause,
      true,
      enemy,
      rotate(along, enemy.facing, degrees * DEGREES),
    );
    const muzzle = Math.max(0, world.room.cover.trace(enemy, along, enemy.radius) - MUZZLE_GAP_METRES);
    shot.x += along.x * muzzle;
    shot.z += along.z * muzzle;
    shot.damage = attack.damage * enemy.damageScale;
    shot.speed *= world.threat.shotSpeed;
    // A sight on a decoy warned the mech of nothing.
    if (attack.mark.shape === 'reticle' && enemy.target !== world.player) shot.remember(world.player.id);
    world.events.push({ tick: world.run.tick, type: 'enemyFired', source: enemy.kind, x: shot.x, z: shot.z });
  }
}
