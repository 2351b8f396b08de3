import type { Rect } from './toolkit/widget';

export const DIRECTIONS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
export type Direction = keyof typeof DIRECTIONS;

/** How far apart two spans are; 0 if they overlap. */
function gapBetween(start: number, size: number, otherStart: number, otherSize: number): number {
  return Math.max(0, otherStart - start - size, start - otherStart - otherSize);
}

/** The nearest of `targets` that lies wholly in a direction from `from`, preferring those in line with it. */
export function neighbour<T extends Rect>(from: Rect, targets: readonly T[], direction: Direction): T | null {
  const [east, south] = DIRECTIONS[direction];
  let nearest: T | null = null;
  let least = Infinity;
  for (const target of targets) {
    const x = target.x + target.width / 2 - from.x - from.width / 2;
    const y = target.y + target.height / 2 - from.y - from.height / 2;
    const halfSpan = east ? (target.width + from.width) / 2 : (target.height + from.height) / 2;
    const ahead = x * east + y * south - halfSpan;
    const aside = east
      ? gapBetween(from.y, from.height, target.y, target.height)
      : gapBetween(from.x, from.width, target.x, target.width);
    const cost = ahead + aside * (east ? 3 : 0.25) + Math.abs(east ? y : x) * 0.02;
    if (ahead < -1 || cost >= least) continue;
    least = cost;
    nearest = target;
  }
  return nearest;
}
