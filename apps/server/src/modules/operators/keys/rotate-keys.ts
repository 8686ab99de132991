import { hourMs } from '@evcs/domain/time';
import type { Tx } from '../../../platform/db/db.ts';
import { issueKeys, type KeySet, type VaultContext } from './issue-keys.ts';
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
