import { maskIdNumber, maskPhone, maskPlate, maskText, maskVin } from '@evcs/domain/masking';

const phoneKey = /phone|mobile|tel$/i;
const idNumberKey = /id_?(number|card|no$)/i;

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
  if (/^plate(_?no)?$/i.test(key)) return maskPlate(String(value));
  if (/^vin$/i.test(key)) return maskVin(String(value));
  return typeof value === 'string' ? maskText(value) : value;
}
