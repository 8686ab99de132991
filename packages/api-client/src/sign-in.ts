import type { getPublicKey } from '@evcs/contract/session';
import { ApiError } from './api-error.ts';
import { call } from './call.ts';
import { say } from './settings.ts';
import { badPublicKey, noResponse } from './texts.ts';

/** Encrypts the payload with the server's public key, if it has one. */
export async function encryptCredentials<Payload extends object>(
  payload: Payload,
): Promise<Payload | { param: string }> {
  const key = await call<typeof getPublicKey>({ method: 'GET', path: '/publicKey' }, {});
  if (!key.publicKey || key.mockServer) return payload;

  const { encrypt } = await import('./rsa.ts').catch((cause: unknown) => {
    throw new ApiError(undefined, say(noResponse), { cause });
  });
  try {
    return { param: encrypt(key.publicKey, JSON.stringify(payload)) };
  } catch (cause) {
    throw new ApiError(undefined, say(badPublicKey), { cause });
  }
}
