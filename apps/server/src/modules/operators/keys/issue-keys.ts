import { randomInt } from 'node:crypto';
import type { KeySet } from '@evcs/contract/links';
import { hourMs } from '@evcs/domain/time';
import type { Tx } from '../../../platform/db/db.ts';
import type { Services } from '../../../platform/services.ts';
import { lockOperator } from '../lock-operator.ts';

/**
 * Issues new keys for the operator's calls to us. Earlier ones work until the overlap ends, or until
 * their own earlier end. So a rotation without an overlap stops every key that may have leaked.
 */
export async function rotateKeys(
  tx: Tx,
  services: VaultContext,
  operatorId: string,
  { overlapHours }: { overlapHours: number },
): Promise<KeySet> {
  await lockOperator(tx, operatorId);
  const expiresAt = new Date(services.now().getTime() + overlapHours * hourMs);
  await tx
    .updateTable('operatorKeys')
    .set({ expiresAt })
    .where('operatorId', '=', operatorId)
    .where('direction', '=', 'inbound')
    .where((eb) => eb.or([eb('expiresAt', 'is', null), eb('expiresAt', '>', expiresAt)]))
    .execute();
  return issueKeys(tx, services, operatorId);
}

export type { KeySet };
export type VaultContext = Pick<Services, 'vault' | 'now'>;

const alphabet = 'ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnpqrstuvwxyz23456789';

/** The cipher takes its key and IV as 16 characters, and many peers' forms take no more for the rest. */
const secret = (): string =>
  Array.from({ length: 16 }, () => alphabet[randomInt(alphabet.length)]).join('');

export async function storeKeys(
  tx: Tx,
  { vault, now }: VaultContext,
  set: { operatorId: string; direction: 'inbound' | 'outbound' },
  keys: KeySet,
): Promise<void> {
  await tx
    .insertInto('operatorKeys')
    .values({ ...set, sealedKeys: vault.seal(JSON.stringify(keys)), createdAt: now() })
    .execute();
}

export async function issueKeys(
  tx: Tx,
  services: VaultContext,
  operatorId: string,
): Promise<KeySet> {
  const keys = {
    operatorSecret: secret(),
    dataSecret: secret(),
    dataSecretIv: secret(),
    sigSecret: secret(),
  };
  await storeKeys(tx, services, { operatorId, direction: 'inbound' }, keys);
  return keys;
}
