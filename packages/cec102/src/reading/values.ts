import { parseDecimal } from '@evcs/domain/decimal';
import type { Enumeration } from '@evcs/domain/enums';
import { limits } from '../limits.ts';
import { storable } from '../refusal.ts';
import { type Codec, convert } from './codec.ts';
import { quote, scalarText } from './json.ts';

const maxInteger = 2_147_483_647;
const maxSmallint = 32_767;
const same = <Value>(value: Value) => value;

/** Exactly as it was sent, for what is signed or compared. */
export const verbatim: Codec<string> = {
  read(raw, field, findings) {
    const sent = scalarText(raw);
    if (sent !== undefined && sent !== raw) findings.note('textAsNumber', field, quote(field, raw));
    return sent;
  },
  write: same,
};

export const text: Codec<string> = {
  mayBeEmpty: true,
  read(raw, field, findings) {
    const sent = verbatim.read(raw, field, findings)?.trim();
    if (sent === undefined) return undefined;
    const kept = storable(sent.slice(0, limits.textLength));
    if (kept !== sent) findings.note('textAltered', field, quote(field, raw));
    return kept || undefined;
  },
  write: same,
};

/**
 * An id is never altered, because two ids could become one. A number such as 1.2e25 has already
 * lost digits.
 */
export const id: Codec<string> = {
  read(raw, field, findings) {
    const sent = verbatim.read(raw, field, findings)?.trim();
    if (!sent || sent.length > limits.idLength || /[\p{Cc}\p{Cs}]/u.test(sent)) return undefined;
    return typeof raw === 'string' || /^\d+$/.test(sent) ? sent : undefined;
  },
  write: same,
};

/** A peer's own code, which may come as a number or as text. */
export const anyCode: Codec<string> = {
  read: (raw, field, findings) => id.read(scalarText(raw), field, findings),
  write: (sent) => (/^[1-9]\d{0,8}$|^0$/.test(sent) ? Number(sent) : sent),
};

/** Whole units of 10^-`places`, where the standard writes `wirePlaces` decimals. */
function scaled(places: number, wirePlaces: number, max = maxInteger): Codec<number> {
  const tooFine = new RegExp(`\\.\\d{${wirePlaces}}0*[1-9]`);
  const step = 10 ** (places - wirePlaces);
  return {
    read(raw, field, findings) {
      const sent = scalarText(raw);
      if (sent === undefined) return undefined;
      const units = /^\d{1,9}$/.test(sent)
        ? Number(sent) * 10 ** places
        : parseDecimal(sent, places);
      if (units === undefined || Math.abs(units) > max) return undefined;
      if (sent === raw) findings.note('numberAsText', field, quote(field, raw));
      if (tooFine.test(sent)) findings.note('extraDecimals', field, quote(field, raw));
      return units;
    },
    write: (units) => (Math.sign(units) * Math.round(Math.abs(units) / step)) / 10 ** wirePlaces,
  };
}

const within = (codec: Codec<number>, min: number, max: number) =>
  convert(codec, (value) => (value >= min && value <= max ? value : undefined), same);

/** A reading that is only ever shown, so a float will do. */
const measure = (places: number, min: number, max: number) =>
  convert(
    within(scaled(places, places), min * 10 ** places, max * 10 ** places),
    (units) => units / 10 ** places,
    (value) => value * 10 ** places,
  );

export const integer = scaled(0, 0);
export const count = within(integer, 0, maxInteger);
/** Wide enough for a time in milliseconds. */
export const bigInteger = scaled(0, 0, Number.MAX_SAFE_INTEGER);
export const wh = scaled(3, 2);
export const bandWh = scaled(3, 3);
export const statisticWh = scaled(3, 1);
export const totalWh = scaled(3, 3);
export const fen = scaled(2, 2);
export const price = scaled(4, 4);
/** A rating of 0 means that it is not known. */
export const watts = within(scaled(3, 1), 1, maxInteger);
/** A reading, for which 0 is a value. It is negative while vehicles feed the grid. */
export const liveWatts = scaled(3, 3);
export const kilo = measure(4, 0.0001, 200_000);
export const voltsOrAmps = measure(2, -100_000, 100_000);
export const percent = measure(2, 0, 100);
export const longitude = measure(6, -180, 180);
export const latitude = measure(6, -90, 90);

/** Codes that a peer may add its own to, such as FailReason. */
export const openCode = scaled(0, 0, maxSmallint);

/** A code outside its list is kept, and noted. */
export function code({ options }: Enumeration): Codec<number> {
  const listed = new Set(options.map(({ value }) => value));
  return {
    ...openCode,
    read(raw, field, findings) {
      const value = openCode.read(raw, field, findings);
      if (value !== undefined && !listed.has(value)) {
        findings.note('unknownCode', field, quote(field, raw));
      }
      return value;
    },
  };
}

/** A code that dialects number differently. `other` is written for one that a dialect has no number for. */
export function dialectCode(field: string, enumeration: Enumeration, other: number): Codec<number> {
  const ours = code(enumeration);
  return {
    read(raw, wire, findings) {
      const table = findings.dialect.codes[field];
      if (!table) return ours.read(raw, wire, findings);
      const sent = openCode.read(raw, wire, findings);
      const known = sent === undefined ? undefined : table.codes[sent];
      return known ?? (table.isWhole ? undefined : ours.read(raw, wire, findings));
    },
    write(value, { codes }) {
      const pairs = Object.entries(codes[field]?.codes ?? {});
      const numberOf = (wanted: number) => pairs.find(([, own]) => own === wanted)?.[0];
      return Number(numberOf(value) ?? (codes[field]?.isWhole ? numberOf(other) : value));
    },
  };
}

/** SuccStat and Status, where 0 is yes. */
export const success = convert(
  openCode,
  (value) => value === 0,
  (ok) => (ok ? 0 : 1),
);
