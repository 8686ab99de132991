import { formatDecimal, parseDecimal } from './decimal.ts';

/** Whole Wh, rounded half up. */
export const parseKwh = (text: string) => parseDecimal(text, 3);

export const formatKwh = (wh: number) => formatDecimal(wh, 3);

export const toKw = (watts: number): number => watts / 1000;
