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
export function unroll(pattern: Pattern, random: Random): { cues: Cue[]; ticks: number } {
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

/** Fires one salvo from an enemy's body or from one of its parts. */
export function fireCue(world: World, enemy: Enemy, attack: Attack, { salvo, turnDegrees }: Cue): void {
  const { bullet, lead, count, stepDegrees, spreadDegrees } = salvo;
  const emitter = enemy.parts.find(({ name }) => name === attack.from) ?? enemy;
  const cause = { source: enemy.kind, attack: attack.name, unit: enemy.id };
  if (lead !== null) Object.assign(enemy.facing, leadTarget(emitter, enemy.target, bullet.stats.speed, lead));
  enemy.firedTick = world.run.tick;
  for (let i = 0; i < count; i++) {
    const degrees = turnDegrees + (i - (count - 1) / 2) * stepDegrees + world.random.range(-spreadDegrees, spreadDegrees);
    const shot = world.shots.launch(
      bullet.kind,
      bullet.stats,
      cause,
      true,
      emitter,
      rotate(along, enemy.facing, degrees * DEGREES),
    );
    const muzzle = Math.max(0, world.room.cover.trace(emitter, along, emitter.radius) - MUZZLE_GAP_METRES);
    shot.x += along.x * muzzle;
    shot.z += along.z * muzzle;
    shot.damage = attack.damage * enemy.damageScale;
    shot.speed *= world.threat.shotSpeed;
    world.events.push({ tick: world.run.tick, type: 'enemyFired', source: enemy.kind, x: shot.x, z: shot.z });
  }
}
