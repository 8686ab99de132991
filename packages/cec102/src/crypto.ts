import { createCipheriv, createDecipheriv, createHmac, timingSafeEqual } from 'node:crypto';

/** The four secrets that the side being called issues. */
export interface Keys {
  operatorSecret: string;
  dataSecret: string;
  dataSecretIv: string;
  sigSecret: string;
}

export const blockBytes = 16;

/** The key and the IV are their characters as bytes, even when they look like hex. */
export function encrypt(plaintext: string, keys: Keys): string {
  const cipher = createCipheriv('aes-128-cbc', keys.dataSecret, keys.dataSecretIv);
  return Buffer.concat([cipher.update(plaintext, 'utf8'), cipher.final()]).toString('base64');
}

/** Decrypts whole blocks, and leaves the padding in place. */
export function decipher(
  blocks: Buffer,
  key: string | Buffer,
  iv: string | Buffer | null,
  algorithm = 'aes-128-cbc',
): Buffer {
  const cipher = createDecipheriv(algorithm, key, iv).setAutoPadding(false);
  return Buffer.concat([cipher.update(blocks), cipher.final()]);
}

export function unpad(padded: Buffer): { bytes: Buffer; isPkcs7: boolean } {
  const count = padded.at(-1) ?? 0;
  const isPkcs7 =
    count >= 1 && count <= blockBytes && padded.subarray(-count).every((byte) => byte === count);
  const end = isPkcs7 ? padded.length - count : padded.findLastIndex((byte) => byte !== 0) + 1;
  return { bytes: padded.subarray(0, end), isPkcs7 };
}

export const sign = (text: string, secret: string | Buffer, algorithm = 'md5'): string =>
  createHmac(algorithm, secret).update(text).digest('hex').toUpperCase();

/** Compares two signatures in constant time, ignoring case. */
export function isSameSig(given: string, expected: string): boolean {
  const bytes = Buffer.from(given.toUpperCase());
  return bytes.length === expected.length && timingSafeEqual(bytes, Buffer.from(expected));
}
