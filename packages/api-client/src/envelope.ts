import type { Envelope } from '@evcs/contract/envelope';
import { isRecord, parseJson } from '@evcs/domain/json';
import { ApiError } from './api-error.ts';
import { say, settings } from './settings.ts';
import { codeText, undecryptable } from './texts.ts';

export const succeeded = ({ code }: Envelope): boolean => ['200', '0'].includes(String(code));

function numericCode({ code }: Envelope): number | undefined {
  return /^-?\d+$/.test(String(code)) ? Number(code) : undefined;
}

/** Encrypted data is the base64 of at least one 128-byte chunk. Ordinary text does not match this. */
const ciphertext = /^[A-Za-z\d+/=\r\n]{171,}$/;

async function decryptData(envelope: Envelope): Promise<unknown> {
  const { data } = envelope;
  if (!settings.responseKey || typeof data !== 'string' || !ciphertext.test(data)) return data;
  try {
    const { decrypt } = await import('./rsa.ts');
    const text = decrypt(settings.responseKey, data);
    return text === 'null' ? null : (parseJson(text) ?? text);
  } catch (cause) {
    throw new ApiError(numericCode(envelope), say(undecryptable), { cause });
  }
}

/** Returns undefined if the text is not an envelope, such as a gateway's error page. */
export async function parseEnvelope(text: string): Promise<Envelope | undefined> {
  const body = parseJson(text);
  if (!isRecord(body)) return undefined;
  const { code, msg, data = null } = body;
  if (typeof code !== 'number' && typeof code !== 'string') return undefined;
  const envelope = { code, msg: typeof msg === 'string' ? msg : '', data };
  return { ...envelope, data: await decryptData(envelope) };
}

export function freshTokenOf({ data }: Envelope): string | undefined {
  return isRecord(data) && typeof data.token === 'string' ? data.token : undefined;
}

export function errorOf(envelope: Envelope, status: number): ApiError {
  const { code, msg, data } = envelope;
  const causes = isRecord(data) && isRecord(data.fields) ? Object.entries(data.fields) : [];
  return new ApiError(numericCode(envelope) ?? status, msg || say(codeText(code)), {
    fields: Object.fromEntries(causes.map(([path, cause]) => [path, String(cause)])),
    current: isRecord(data) && isRecord(data.current) ? data.current : undefined,
  });
}
