/** An exact rational number. The denominator is positive. */
export type Fraction = readonly [numerator: bigint, denominator: bigint];

export const ratio = (part: number | bigint, whole: number | bigint = 1): Fraction => [
  BigInt(part),
  BigInt(whole),
];

/** A number that was typed with at most two decimals, without the error of its float. */
export const exactly = (typed: number): Fraction => ratio(Math.round(typed * 100), 100);

export const plus = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * d + c * b, b * d];
export const minus = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * d - c * b, b * d];
export const times = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * c, b * d];

/** The divisor must be above zero. */
export const over = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * d, b * c];

export const compare = ([a, b]: Fraction, [c, d]: Fraction): number =>
  Math.sign(Number(a * d - c * b));

/** Whole units of 10^-places, rounded half up. The fraction must not be negative. */
export const roundedUnits = ([a, b]: Fraction, places = 0): number =>
  Number((2n * a * 10n ** BigInt(places) + b) / (2n * b));

export const rounded = (value: Fraction, places: number): number =>
  roundedUnits(value, places) / 10 ** places;

export function medianOf(values: readonly Fraction[]): Fraction | undefined {
  const sorted = values.toSorted(compare);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low && high && over(plus(low, high), ratio(2));
}
