import { dayOf, isDay } from './time.ts';

// Browsers and Node both have it, and this package loads the types of neither.
declare const URL: { canParse: (text: string) => boolean };

export const minPasswordLength = 6;

export const isPassword = (text: string) => text.length >= minPasswordLength;

export const isDigits = (text: string) => /^\d+$/.test(text);

/** Chinese characters, Latin letters and digits. */
export const isName = (text: string) => /^[\p{Script=Han}A-Za-z\d]+$/u.test(text);

export const isChineseName = (text: string) => /^\p{Script=Han}{2,4}$/u.test(text);

export function isIpv4(text: string): boolean {
  const parts = text.split('.');
  return (
    parts.length === 4 && parts.every((part) => /^(0|[1-9]\d*)$/.test(part) && Number(part) <= 255)
  );
}

/** A web address: http or https, written out in full. */
export const isUrl = (text: string) => /^https?:\/\/[^\s/]\S*$/i.test(text) && URL.canParse(text);

export const isPort = (text: string) => /^(0|[1-9]\d*)$/.test(text) && Number(text) <= 65_535;

/** A mobile phone. */
export const isPhone = (text: string) => /^1\d{10}$/.test(text);

/** A landline, with or without its area code and extension, or a 400 or 800 number. */
export const isLandline = (text: string) =>
  /^(0\d{2,3}[- ]?|\(0\d{2,3}\) ?)?[2-9]\d{6,7}(-\d{1,6})?$/.test(text) ||
  /^[48]00([- ]?\d){7}$/.test(text);

export const isEmail = (text: string) =>
  text.length <= 254 &&
  /^[\w%+'-]+(\.[\w%+'-]+)*@([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]*[a-z\d]$/i.test(text);

/** Not negative, with up to two decimals. */
export const isAmount = (text: string) => /^(0|[1-9]\d*)(\.\d{1,2})?$/.test(text);

export function isJsonObject(text: string): boolean {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null && !Array.isArray(value);
  } catch {
    return false;
  }
}

/** Nothing, white space, or the word that careless programs write for nothing. */
export const isBlank = (text: string | null | undefined) => /^(null)?$/i.test(text?.trim() ?? '');

const idNumberPattern = /^[1-9]\d{5}((?:19|20)\d\d)(\d\d)(\d\d)\d{3}[\dX]$/i;

/** A resident's ID number (GB 11643): a birth date that has happened, and a check digit. */
export function isIdNumber(text: string): boolean {
  const birthday = idNumberPattern.exec(text)?.slice(1).join('-');
  if (birthday === undefined || !isDay(birthday) || birthday > dayOf(new Date())) return false;
  const digits = Array.from(text.toUpperCase(), (digit) => '0123456789X'.indexOf(digit));
  return digits.reduce((sum, digit) => (sum * 2 + digit) % 11, 0) === 1;
}

const creditCodeAlphabet = '0123456789ABCDEFGHJKLMNPQRTUWXY';

/** A company's unified social credit code (GB 32100), with its check character. */
export function isCreditCode(text: string): boolean {
  const values = Array.from(text, (character) => creditCodeAlphabet.indexOf(character));
  if (!/^\w{2}\d{6}\w{10}$/.test(text) || values.includes(-1)) return false;
  const sum = values.slice(0, 17).reduce((total, value, index) => total + value * 3 ** index, 0);
  return values[17] === (31 - (sum % 31)) % 31;
}
