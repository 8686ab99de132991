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

// Masking uses patterns and not a parser, because the payloads most worth logging are the broken
// ones.
const member = /"(\w{1,64})"(\s*:\s*)("[^"\\]*(?:\\.[^"\\]*)*"?|[\w.+-]+|\[[^[\]{}]*\])/g;
/** Matches a field in twice-encoded JSON, a printed map or a query string. */
const looseMember =
  /\b(\w{1,64})((?:\\{1,8}"|')?\s{0,8}[:=]\s{0,8}(?:\\{0,8}"|')?)((?:\\{1,4}u[\da-f]{4}|[^\s"'\\,&={}[\]()])+)/gi;
/** A mobile number under any name, such as a user's id. */
const mobile = /^"?(?:\+?86)?1[3-9]\d{9}"?$/;
const publicField = /^(?:(?:station|equipment|connector)id|\w*seq|orderno|s\w+tel)$/i;

const unescape = (text: string) =>
  text.replaceAll(/\\+u([\da-f]{4})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );

const maskOfMember = (field: string, value: string) =>
  value === 'null'
    ? undefined
    : (maskOf(field) ?? (mobile.test(value) && !publicField.test(field) ? maskPhone : undefined));

const maskMembers = (plaintext: string): string =>
  storable(
    plaintext
      .replaceAll(member, (whole, field: string, colon: string, value: string) => {
        const masked = maskOfMember(field, value)?.(unescape(value.replaceAll(/^"|"$/g, '')));
        return masked === undefined ? whole : `"${field}"${colon}${JSON.stringify(masked)}`;
      })
      .replaceAll(looseMember, (whole, field: string, colon: string, value: string) => {
        const masked = maskOfMember(field, value)?.(unescape(value));
        return masked === undefined ? whole : field + colon + masked;
      }),
  );

/** A quick first check: anything that needs masking matches this, and most payloads do not. */
const mayNeedMask =
  /secret|token|password|pwd|identcode|phone|mobile|usertel|plate|carn|vin|idcard|idnumber|(?<!\d)(?:86)?1[3-9]\d{9}(?!\d)/i;

/** A payload's text with phones, plates, VINs and secrets masked, and all else as it was sent. */
export function maskPayload(plaintext: string): string {
  const text = storable(plaintext);
  return mayNeedMask.test(text) ? maskMembers(text) : text;
}
