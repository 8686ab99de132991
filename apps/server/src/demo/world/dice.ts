import { hash } from 'node:crypto';
import { randomLcg } from 'd3-random';
import { sumBy } from 'es-toolkit/math';

/** Numbers from 0 up to 1. */
export type Dice = () => number;

/** The same key always gives the same numbers, so any part of the world can be made alone. */
export const diceFor = (...key: (string | number)[]): Dice =>
  randomLcg(Number.parseInt(hash('sha256', key.join('/')).slice(0, 8), 16));

export const between = (dice: Dice, min: number, max: number) => min + dice() * (max - min);

/** Both ends included. */
export const wholeBetween = (dice: Dice, min: number, max: number) =>
  Math.floor(between(dice, min, max + 1));

export function pick<Item>(
  dice: Dice,
  items: readonly Item[],
  weightOf: (item: Item) => number,
): Item {
  let left = dice() * sumBy(items, weightOf);
  const picked = items.find((item) => (left -= weightOf(item)) < 0);
  if (picked === undefined) throw new RangeError('Nothing to pick from');
  return picked;
}
