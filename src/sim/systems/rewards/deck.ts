import { at } from '../../core/math/lists';
import type { Random } from '../../core/math/random';
import type { Card } from '../../core/offer';

/** A card that may be drawn, and how likely it is beside the others. */
export interface Entry {
  readonly card: Omit<Card, 'odds'>;
  readonly weight: number;
}

const totalOf = (deck: readonly Pick<Entry, 'weight'>[]): number => deck.reduce((sum, { weight }) => sum + weight, 0);

/** The first `count` entries of a shuffle by weight. */
export function drawFrom<T extends Pick<Entry, 'weight'>>(deck: readonly T[], count: number, random: Random): T[] {
  const left = [...deck];
  return Array.from({ length: Math.min(count, deck.length) }, () => {
    let roll = random.range(0, totalOf(left));
    let index = 0;
    for (; index < left.length - 1 && roll >= at(left, index).weight; index++) roll -= at(left, index).weight;
    return at(left.splice(index, 1), 0);
  });
}

/** An entry as a card, with its exact chance of being among `count` drawn from the deck. */
export function withOdds(entry: Entry, deck: readonly Entry[], count: number): Card {
  /** How many other entries of each weight are still in the deck. */
  const others = new Map<number, number>();
  for (const other of deck) if (other !== entry) others.set(other.weight, (others.get(other.weight) ?? 0) + 1);
  const chance = (total: number, draws: number): number => {
    let sum = entry.weight / total;
    if (draws === 1) return sum;
    for (const [weight, left] of others) {
      if (left === 0) continue;
      others.set(weight, left - 1);
      sum += ((left * weight) / total) * chance(total - weight, draws - 1);
      others.set(weight, left);
    }
    return sum;
  };
  return { ...entry.card, odds: Math.min(1, chance(totalOf(deck), count)) } as Card;
}
