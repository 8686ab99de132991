import { isIdNumber } from './validators.ts';

/** Keeps both ends. A value too short for that is hidden whole, so a malformed one never leaks. */
function mask(text: string, head: number, tail: number, minHidden: number): string {
  const plain = text.trim();
  const hidden = plain.length - head - tail;
  if (hidden < minHidden) return '*'.repeat(plain.length);
  return plain.slice(0, head) + '*'.repeat(hidden) + plain.slice(-tail);
}

export const maskPhone = (phone: string) => mask(phone, 3, 4, 4);

/** The county and the birth date are hidden. */
export const maskIdNumber = (idNumber: string) => mask(idNumber, 3, 4, 8);

export const maskBankAccount = (account: string) => mask(account, 0, 4, 4);

export const maskPlate = (plate: string) => mask(plate, 2, 2, 3);

/** Keeps the maker's code, and hides the model and most of the serial number. */
export const maskVin = (vin: string) => mask(vin, 3, 4, 10);

/** What people put between the groups of a number's digits. */
export const digitGap = '[ \u00A0\u3000\u00B7\u2010-\u2015-]';

const gap = `${digitGap}{1,3}`;
const mobile = [
  String.raw`1[3-9]\d(?:${gap})?\d{4}(?:${gap})?\d{4}`,
  String.raw`1[3-9]\d\d${gap}(?:\d{4}${gap}\d{3}|\d{3}${gap}\d{4})`,
  String.raw`1[3-9]\d${gap}\d{3}${gap}\d{5}`,
  String.raw`1[3-9]\d\.\d{4}\.\d{4}`,
].join('|');
/** Without its area code set apart, a landline cannot be told from any other number. */
const landline = String.raw`(?:0[1-9]\d{1,2}${gap}|\(0[1-9]\d{1,2}\) ?)[2-9]\d{2,3}(?:${gap})?\d{4}`;
/** Digits that run on from other digits or letters are part of a code, such as an order's number. */
const start = String.raw`(?<=(?:^|[^\dA-Z])(?:(?:tel|phone|mobile|call|wx|vx)?(?:(?:00)?86)?))`;
const phones = new RegExp(String.raw`${start}(?:${mobile}|${landline})(?![\dA-Z])`, 'gi');
const idNumbers = /(?<![\dA-Z])\d{17}[\dX](?![\dA-Z])/gi;

/** Like `replaceAll`, but the pattern sees full-width characters as plain ones. The rest stays as typed. */
function replaceAnyWidth(text: string, pattern: RegExp, replace: (found: string) => string) {
  const plain = text.replaceAll(/[！-～]/g, (wide) => wide.normalize('NFKC'));
  let result = '';
  let end = 0;
  for (const { 0: found, index } of plain.matchAll(pattern)) {
    result += text.slice(end, index) + replace(found);
    end = index + found.length;
  }
  return result + text.slice(end);
}

/** Masks the phone and ID numbers that someone wrote into free text, such as a note. */
export function maskText(text: string): string {
  const withoutIds = replaceAnyWidth(text, idNumbers, (found) =>
    isIdNumber(found) ? maskIdNumber(found) : found,
  );
  return replaceAnyWidth(withoutIds, phones, (found) => maskPhone(found.replaceAll(/\D/g, '')));
}

/** A form is filled with masked text. This puts the stored text's numbers back where the edit kept their masks. */
export function restoreMasked(edited: string, stored: string): string {
  let restored = edited;
  for (const pattern of [idNumbers, phones]) {
    replaceAnyWidth(stored, pattern, (found) => {
      restored = restored.replace(maskText(found), () => found);
      return found;
    });
  }
  return restored;
}
