import { maskIdNumber, maskPhone } from '@evcs/domain/masking';
import { isIdNumber } from '@evcs/domain/validators';

const phoneKey = /phone|mobile|tel$/i;
const idNumberKey = /id_?(number|card|no$)/i;

/** Masks the numbers that someone wrote into free text, such as a note. */
export const maskText = (text: string): string =>
  text
    .replaceAll(/(?<![\dA-Z])\d{17}[\dX](?![\dA-Z])/gi, (digits) =>
      isIdNumber(digits) ? maskIdNumber(digits) : digits,
    )
    .replaceAll(/(?<=^|[^\dA-Z]|\+86)1[3-9]\d{9}(?![\dA-Z])/gi, maskPhone);

/** Masks by the name of a column or key, at any depth, and elsewhere by what a text looks like. */
export function maskValue(key: string, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => maskValue(key, item));
  if (typeof value === 'object' && value !== null) {
    return Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [name, maskValue(name, inner)]),
    );
  }
  if (typeof value !== 'string' && typeof value !== 'number') return value;
  if (phoneKey.test(key)) return maskPhone(String(value));
  if (idNumberKey.test(key)) return maskIdNumber(String(value));
  return typeof value === 'string' ? maskText(value) : value;
}
