import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { hashText } from './hash';
import { at } from './lists';

/** One random stream. Equal keys give equal streams, and no stream disturbs another. */
export class Random {
  private readonly generator: RandomGenerator;

  constructor(...key: (string | number)[]) {
    const text = JSON.stringify(key);
    this.generator = xoroshiro128plusFromState([1, 2, 3, 4].map((salt) => hashText(text, salt)));
  }

  range(min: number, max: number): number {
    return min + uniformFloat32(this.generator) * (max - min);
  }

  /** Both ends are included. */
  int(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  chance(probability: number): boolean {
    return uniformFloat32(this.generator) < probability;
  }

  pick<T>(items: readonly T[]): T {
    return at(items, this.int(0, items.length - 1));
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result: T[] = [];
    for (const item of items) result.splice(this.int(0, result.length), 0, item);
    return result;
  }

  state(): readonly number[] {
    return this.generator.getState();
  }
}
