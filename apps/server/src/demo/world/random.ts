import { hash } from 'node:crypto';
import { randomLcg } from 'd3-random';
import { sumBy } from 'es-toolkit/math';

/** Numbers from 0 up to 1. */
export type Random = () => number;

/** The same key always gives the same numbers, so any part of the world can be made alone. */
export const seededRandom = (...key: (string | number)[]): Random =>
  randomLcg(Number.parseInt(hash('sha256', key.join('/')).slice(0, 8), 16));

export const between = (random: Random, min: number, max: number) => min + random() * (max - min);

/** Both ends included. */
export const wholeBetween = (random: Random, min: number, max: number) =>
  Math.floor(between(random, min, max + 1));

export function pick<Item>(
  random: Random,
  items: readonly Item[],
  weightOf: (item: Item) => number,
): Item {
  let left = random() * sumBy(items, weightOf);
  const picked = items.find((item) => (left -= weightOf(item)) < 0);
  if (picked === undefined) throw new RangeError('Nothing to pick from');
  return picked;
}
