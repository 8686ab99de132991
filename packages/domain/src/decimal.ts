// Spreadsheets add thousands separators, and write very small numbers with an exponent.
const decimalPattern = /^([+-]?)(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i;
const maxLength = 100;

function scale(text: string, places: number): { units: number; exact: boolean } | undefined {
  const plain = text.trim();
  if (plain.length > maxLength) return undefined;
  const [, sign, whole = '', fraction = '', exponent = '0'] =
    decimalPattern.exec(plain) ?? decimalPattern.exec(toHalfWidth(plain)) ?? [];
  const digits = whole.replaceAll(',', '') + fraction;
  if (digits === '') return undefined;

  const shift = places + Number(exponent) - fraction.length;
  // A JavaScript number holds up to 15 digits exactly, which covers nearly every figure.
  if (shift >= 0 && digits.length + shift <= 15) {
    const units = Number(digits) * 10 ** shift;
    return { units: sign === '-' ? 0 - units : units, exact: true };
  }
  const scaled = BigInt(digits) * 10n ** BigInt(Math.max(shift, 0));
  const divisor = 10n ** BigInt(Math.max(-shift, 0));
  const rounded = (scaled + divisor / 2n) / divisor;
  const units = Number(sign === '-' ? -rounded : rounded);
  return Number.isSafeInteger(units) ? { units, exact: scaled % divisor === 0n } : undefined;
}

/** A Chinese keyboard types １２．５; superscripts and the like are not digits. */
const toHalfWidth = (text: string) => text.replaceAll(/[！-～]/g, (wide) => wide.normalize('NFKC'));

/** Whole units of 10^-places. Halves round away from zero, and no float is involved. */
export const parseDecimal = (text: string, places: number): number | undefined =>
  scale(text, places)?.units;

/** As `parseDecimal`, but refuses a value that would need rounding. */
export function parseExactDecimal(text: string, places: number): number | undefined {
  const scaled = scale(text, places);
  return scaled?.exact ? scaled.units : undefined;
}

export function formatDecimal(units: number, places: number): string {
  if (!Number.isSafeInteger(units)) throw new RangeError(`Not a whole number of units: ${units}`);
  if (places === 0) return String(units);
  const digits = String(Math.abs(units)).padStart(places + 1, '0');
  return `${units < 0 ? '-' : ''}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}
