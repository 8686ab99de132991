import {
  constants,
  createPrivateKey,
  createPublicKey,
  generateKeyPair,
  type KeyObject,
  privateDecrypt,
} from 'node:crypto';
import { promisify } from 'node:util';
import { credentials } from '@evcs/contract/session';
import type * as z from 'zod';
import type { Services } from '../../../platform/services.ts';

/**
 * The key is made when it is first needed, and is kept in the database so that every server has the same
 * one.
 */
async function privateKeyOf({ db, vault, config }: Services): Promise<KeyObject> {
  const modulusLength = config.EVCS_RSA_BITS;
  for (;;) {
    const { signInKey } = await db
      .selectFrom('installation')
      .select('signInKey')
      .executeTakeFirstOrThrow();
    const key = signInKey ? createPrivateKey(vault.open(signInKey)) : undefined;
    if (key?.asymmetricKeyDetails?.modulusLength === modulusLength) return key;
    const { privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength });
    const sealed = vault.seal(privateKey.export({ type: 'pkcs8', format: 'pem' }).toString());
    await db
      .updateTable('installation')
      .set({ signInKey: sealed })
      .where('signInKey', 'is not distinct from', signInKey)
      .execute();
  }
}

export async function publicSignInKey(services: Services): Promise<string> {
  const key = createPublicKey(await privateKeyOf(services));
  return key.export({ type: 'spki', format: 'der' }).toString('base64');
}

/** Gives no reason for a failure, since a reason would let the key be probed. */
export async function decryptCredentials(
  services: Services,
  param: string,
): Promise<z.output<typeof credentials> | undefined> {
  const key = await privateKeyOf(services);
  const blockBytes = services.config.EVCS_RSA_BITS / 8;
  const bytes = Buffer.from(param, 'base64');
  try {
    const blocks = Array.from({ length: Math.ceil(bytes.length / blockBytes) }, (_, index) =>
      privateDecrypt(
        { key, padding: constants.RSA_PKCS1_PADDING },
        bytes.subarray(index * blockBytes, (index + 1) * blockBytes),
      ),
    );
    return credentials.parse(JSON.parse(Buffer.concat(blocks).toString()));
  } catch {
    return undefined;
  }
}
