import { maskIdNumber, maskPhone, maskPlate, maskVin } from '@evcs/domain/masking';
import { storable } from './refusal.ts';

const masks: [RegExp, (value: string) => string][] = [
  [/secret|token$|password|pwd|identcode/i, () => '******'],
  [/phone|mobile|usertel/i, maskPhone],
  [/plate(?!form)|carno|carnum/i, maskPlate],
  [/(?:^|car|vehicle|bms|_)vin|vin(?:code|no)?$/i, maskVin],
  [/idcard|idnumber/i, maskIdNumber],
];

const maskOf = (field: string) => masks.find(([name]) => name.test(field))?.[1];

export const maskValue = (field: string, value: string) => maskOf(field)?.(value) ?? value;

// By pattern and not by parsing, because the payloads most worth logging are the broken ones.
const member = /"(\w{1,64})"(\s*:\s*)("[^"\\]*(?:\\.[^"\\]*)*"?|[\w.+-]+|\[[^[\]{}]*\])/g;

const unescape = (text: string) =>
  text.replaceAll(/\\u([\da-f]{4})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );

/** A payload's text with phones, plates, VINs and secrets masked, and all else as it was sent. */
export const maskPayload = (plaintext: string): string =>
  storable(plaintext).replaceAll(member, (whole, field: string, colon: string, value: string) => {
    const mask = maskOf(field);
    if (!mask || value === 'null') return whole;
    const masked = mask(unescape(value.replaceAll(/^"|"$/g, '')));
    return `"${field}"${colon}${JSON.stringify(storable(masked))}`;
  });
