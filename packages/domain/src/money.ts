import { formatDecimal, parseDecimal, parseExactDecimal } from './decimal.ts';

/** Fen from an amount in a feed or a file, rounded half up. */
export const parseYuan = (text: string) => parseDecimal(text, 2);

/** Fen from an amount that a person typed. Anything finer than a fen is refused. */
export const parseExactYuan = (text: string) => parseExactDecimal(text, 2);

export const formatYuan = (fen: number) => formatDecimal(fen, 2);

/** A price is held in 1/10,000 yuan per kWh. */
export const parsePrice = (text: string) => parseDecimal(text, 4);

export const formatPrice = (price: number) => formatDecimal(price, 4);

/** What some energy costs at a price, in fen, rounded half up. Neither may be negative. */
export const costOf = (wh: number, price: number): number =>
  Number((BigInt(wh) * BigInt(price) + 50_000n) / 100_000n);

/** `fen × part ÷ whole`, rounded half up, without a float. None may be negative. */
export const proRata = (fen: number, part: number, whole: number): number =>
  whole === 0
    ? 0
    : Number((2n * BigInt(fen) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole)));
