import { CATALOG } from '../../sim/catalog';
import { at } from '../../sim/core/math/lists';
import { seconds, TICK_SECONDS } from '../../sim/core/math/scalar';
import { distanceToSegment, NORTH, rotate, type Vec } from '../../sim/core/math/vector';
import { attackersIn, BEAM_HALF_WIDTH, beamAlong, type Room, type View } from '../../sim/view';

/** A circle, or with a length a strip, that a mech's centre must stay out of on one tick. */
interface Harm extends Vec {
  readonly along: Vec;
  readonly length: number;
  readonly radius: number;
  readonly dashable: boolean;
}

const LOOK_BACK_TICKS = seconds(0.8);
const LOOK_ON_TICKS = seconds(0.3);
const LEG_TICKS = [0.2, 0.5, 0.1, 0.35, 0.65].map((time) => seconds(time));
const DASH_TIMES = [Infinity, ...Array.from({ length: 9 }, (_, i) => i * 6)];
const WAYS: readonly Vec[] = [
  { x: 0, z: 0 },
  ...Array.from({ length: 12 }, (_, i) => rotate({ x: 0, z: 0 }, NORTH, (i * Math.PI) / 6)),
];
const { handling, shotRadius, radius: bodyRadius } = CATALOG.frames.standard;

function harmsIn(view: View): Harm[] {
  const harms: Harm[] = [];
  const add = ({ x, z }: Vec, radius: number, dashable: boolean, along = NORTH, length = 0): number =>
    harms.push({ x, z, along: { ...along }, length, radius, dashable });
  for (let i = 0; i < view.shots.count; i++) {
    const shot = view.shots.at(i);
    // As far as it flies in the next tick, so that a shot that hit is still counted where it did.
    if (shot.hostile) add(shot, shot.radius + shotRadius, true, shot.along, shot.speed * TICK_SECONDS);
  }
  for (const { kind, ticksLeft, radius, x, z } of view.hazards) {
    if (kind === 'molten' || (kind === 'marked' && ticksLeft <= 2)) add({ x, z }, radius + shotRadius / 2, kind === 'molten');
  }
  for (const attacker of attackersIn(view)) {
    const { attack, state, timer, facing } = attacker;
    if (attack?.mark.shape === 'circle' && state === 'windup' && timer <= 2)
      add(attacker, attack.mark.size + shotRadius / 2, false);
    if (!attack || state !== 'attack') continue;
    if (attack.contact) add(attacker, attacker.radius + bodyRadius + 0.1, false);
    for (let i = 0; attack.beams && i < attack.beams.count; i++) {
      const along = beamAlong({ x: 0, z: 0 }, facing, attack.beams, i, attacker.attackTick);
      add(attacker, BEAM_HALF_WIDTH + shotRadius, true, along, view.room.cover.trace(attacker, along, attack.reach));
    }
  }
  return harms;
}

/** Whether a starting mech can live through these ticks unhit, on a path of two straight legs with at most one dash. */
export function hasWayOut(room: Room, start: Vec, ticks: readonly (readonly Harm[])[]): boolean {
  const survives = (first: Vec, second: Vec, turnTick: number, dashTick: number): boolean => {
    const place = { ...start };
    return ticks.every((harms, tick) => {
      const way = tick < turnTick ? first : second;
      const dashing = tick >= dashTick && tick < dashTick + handling.dashTicks && way !== WAYS[0];
      const wanted = (dashing ? handling.dashSpeed : handling.speed) * TICK_SECONDS;
      const metres = way === WAYS[0] ? 0 : Math.max(0, room.walls.trace(place, way, wanted + bodyRadius) - bodyRadius);
      place.x += way.x * metres;
      place.z += way.z * metres;
      return harms.every(
        (harm) => (dashing && harm.dashable) || distanceToSegment(place, harm, harm.along, harm.length) >= harm.radius,
      );
    });
  };
  return DASH_TIMES.some((dash) =>
    LEG_TICKS.some((turn) => WAYS.some((first) => WAYS.some((second) => survives(first, second, turn, dash)))),
  );
}

/** Counts the hits in one room that came with no way out, judged from 0.8 s before each. A hit that follows closely on another is left out. */
export class Traps {
  checked = 0;
  found = 0;
  private readonly history: { place: Vec; harms: Harm[] }[] = [];
  private readonly hitTicks: number[] = [];

  observe(view: View): void {
    const { history, hitTicks } = this;
    const { x, z } = view.player;
    history.push({ place: { x, z }, harms: harmsIn(view) });
    if (view.events.some(({ type }) => type === 'playerHit')) hitTicks.push(history.length);
    const hit = history.length - LOOK_ON_TICKS;
    const from = history[hit - LOOK_BACK_TICKS];
    if (
      !from ||
      !hitTicks.includes(hit) ||
      hitTicks.some((other) => other < hit && other > hit - LOOK_BACK_TICKS - LOOK_ON_TICKS)
    )
      return;
    const ticks = history.slice(hit - LOOK_BACK_TICKS + 1).map(({ harms }) => harms);
    // A mech that is already standing in harm had its way out earlier.
    if (at(ticks, 0).some((harm) => distanceToSegment(from.place, harm, harm.along, harm.length) < harm.radius)) return;
    this.checked++;
    if (!hasWayOut(view.room, from.place, ticks)) this.found++;
  }
}
