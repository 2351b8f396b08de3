import { type Frame, idleSeconds } from '../frame';
import { spriteStyle } from '../sprites';
import type { SectorKit } from './kit';

const RAIN = { drops: 46, seconds: 0.55, metres: 9 } as const;
const DROP = spriteStyle('streak', 0x8aa8c8);
const RIPPLE = spriteStyle('outline', 0x6888a8);
const EMBER = spriteStyle('glow', 0xff8a30);
const SMOKE = spriteStyle('smoke', 0xffa844);
const ICE = spriteStyle('flare', 0xb8c0ff);
const SPECKS = 26;
/** Steps of these sizes never line up, so things spread evenly without a random source. */
const SCATTER = { x: 0.7549, z: 0.5698, time: 0.618 } as const;

/** Puts the pen at the place of the speck of this number, over the room and a little beyond. */
function scatter({ effects: { pen }, view: { room } }: Frame, index: number): void {
  pen.x = (((index * SCATTER.x) % 1) - 0.5) * (room.width + 8);
  pen.z = (((index * SCATTER.z) % 1) - 0.5) * (room.depth + 5);
}

/** Each drop falls in a new place, and leaves a ring. With reduced motion there are only the rings. */
function rain(frame: Frame, seconds: number): void {
  const { effects, up, right } = frame;
  const { pen } = effects;
  pen.alongX = -up.x * 0.96 - right.x * 0.28;
  pen.alongZ = -up.z * 0.96 - right.z * 0.28;
  for (let i = 0; i < RAIN.drops; i++) {
    const clock = seconds / RAIN.seconds + i * SCATTER.time;
    const age = clock % 1;
    scatter(frame, i + Math.floor(clock) * RAIN.drops);
    pen.y = 0.05;
    pen.halfWidth = pen.halfLength = 0.08 + age * 0.26;
    pen.alpha = (1 - age) * 0.22;
    effects.stamp(RIPPLE);
    if (frame.reducedMotion) continue;
    scatter(frame, i + Math.floor(clock + 1) * RAIN.drops);
    pen.y = (1 - age) * RAIN.metres;
    pen.x += right.x * pen.y * 0.16;
    pen.z += right.z * pen.y * 0.16;
    pen.halfWidth = 0.035;
    pen.halfLength = 0.8;
    pen.alpha = 0.34;
    effects.stamp(DROP);
  }
}

/** Sparks rise over the floor, and smoke from the depths beside it. */
function embers(frame: Frame, seconds: number): void {
  const { effects, view } = frame;
  const { pen } = effects;
  for (let i = 0; i < SPECKS; i++) {
    const age = (seconds / 4 + i * SCATTER.time) % 1;
    const fade = 4 * age * (1 - age);
    scatter(frame, i);
    pen.x += Math.sin(age * 6 + i) * 0.7;
    pen.y = age * 6;
    pen.halfWidth = pen.halfLength = 0.13;
    pen.alpha = fade * 0.9;
    effects.stamp(EMBER);
    if (i >= 8) continue;
    pen.x = (i % 2 ? 1 : -1) * (view.room.width / 2 + 3);
    pen.y = -5 + age * 4.5;
    pen.halfWidth = pen.halfLength = 2.5 + age * 2;
    pen.alpha = fade * 0.11;
    effects.stamp(SMOKE);
  }
}

/** Flakes of ice that neither rise nor fall, but cross the room and catch the sun. */
function drift(frame: Frame, seconds: number): void {
  const { pen } = frame.effects;
  for (let i = 0; i < SPECKS; i++) {
    const age = (seconds / 9 + i * SCATTER.time) % 1;
    scatter(frame, i);
    pen.x += (age - 0.5) * 9;
    pen.y = 1 + (i % 4);
    pen.halfWidth = pen.halfLength = 0.12 + 0.06 * Math.sin(seconds * 2 + i);
    pen.alpha = 2.4 * age * (1 - age);
    frame.effects.stamp(ICE);
  }
}

const WEATHER = { rain, embers, drift };

export function drawWeather(frame: Frame, weather: SectorKit['weather']): void {
  const { pen } = frame.effects;
  pen.alongX = 0;
  pen.alongZ = 1;
  pen.progress = 0;
  WEATHER[weather](frame, idleSeconds(frame));
}
