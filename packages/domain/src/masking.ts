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

export const maskPlate = (plate: string) => mask(plate, 2, 2, 3);

/** The maker stays; the model and most of the serial number go. */
export const maskVin = (vin: string) => mask(vin, 3, 4, 10);

/** Masks the numbers that someone wrote into free text, such as a note. */
export const maskText = (text: string): string =>
  text
    .replaceAll(/(?<![\dA-Z])\d{17}[\dX](?![\dA-Z])/gi, (digits) =>
      isIdNumber(digits) ? maskIdNumber(digits) : digits,
    )
    .replaceAll(/(?<=^|[^\dA-Z]|\+86)1[3-9]\d{9}(?![\dA-Z])/gi, maskPhone);
