// SQL for numbers that look random, but depend only on a row's number and a name for the throw.
import { crc32 } from 'node:zlib';

/** From 0 up to 1. */
export const chance = (row: string, name: string): string =>
  `((hashint8extended(${row}, ${crc32(name)}) & 1073741823)::float8 / 1073741824)`;

/** From 1 to `count`. A skew above 1 favours the first. */
export const roll = (row: string, name: string, count: number | string, skew = 1): string =>
  `(1 + floor(${count} * ${chance(row, name)}${skew === 1 ? '' : ` ^ ${skew}`})::int)`;

export function pick(row: string, name: string, values: (string | number)[], skew = 1): string {
  const literals = values.map((value) => (typeof value === 'string' ? `'${value}'` : value));
  return `(array[${literals.join()}])[${roll(row, name, values.length, skew)}]`;
}

export const padded = (number: string, digits: number): string =>
  `lpad((${number})::text, ${digits}, '0')`;
