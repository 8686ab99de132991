import { randomInt } from 'node:crypto';
import type { KeySet } from '@evcs/contract/links';
import type { Tx } from '../../../platform/db/db.ts';
import type { Services } from '../../../platform/services.ts';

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
