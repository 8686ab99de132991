import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

/** Encrypts the secrets that must be read back, such as operators' keys. */
export interface Vault {
  seal(secret: string): string;
  /** Throws if the text was sealed under another key, or has been altered. */
  open(sealed: string): string;
}

const cipherName = 'aes-256-gcm';
const ivBytes = 12;
const tagBytes = 16;

export function createVault(keyText: string): Vault {
  const key = Buffer.from(hkdfSync('sha256', keyText, '', 'evcs vault', 32));
  return {
    seal(secret) {
      const iv = randomBytes(ivBytes);
      const cipher = createCipheriv(cipherName, key, iv);
      const body = Buffer.concat([cipher.update(secret, 'utf8'), cipher.final()]);
      return Buffer.concat([iv, body, cipher.getAuthTag()]).toString('base64');
    },
    open(sealed) {
      const bytes = Buffer.from(sealed, 'base64');
      const decipher = createDecipheriv(cipherName, key, bytes.subarray(0, ivBytes));
      decipher.setAuthTag(bytes.subarray(-tagBytes));
      const body = bytes.subarray(ivBytes, -tagBytes);
      return Buffer.concat([decipher.update(body), decipher.final()]).toString();
    },
  };
}
