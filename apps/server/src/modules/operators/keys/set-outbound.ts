import type { Tx } from '../../../platform/db/db.ts';
import { type KeySet, storeKeys, type VaultContext } from './issue-keys.ts';
import { lockOperator } from '../lock-operator.ts';

interface Outbound {
  baseUrl: string;
  tokenUrl?: string | null;
  /** If no keys are given, the stored ones stay. */
  keys?: KeySet;
  approved: boolean;
}

/** Where we call an operator, and with which of its keys. */
export async function setOutbound(
  tx: Tx,
  services: VaultContext,
  operatorId: string,
  { baseUrl, tokenUrl = null, keys, approved }: Outbound,
): Promise<void> {
  await tx
    .updateTable('operators')
    .set((eb) => ({ baseUrl, tokenUrl, urlsApproved: approved, version: eb('version', '+', 1) }))
    .where('id', '=', operatorId)
    .execute();
  if (keys) await setOutboundKeys(tx, services, operatorId, keys);
}

export async function setOutboundKeys(
  tx: Tx,
  services: VaultContext,
  operatorId: string,
  keys: KeySet,
): Promise<void> {
  await lockOperator(tx, operatorId);
  await tx
    .deleteFrom('operatorKeys')
    .where('operatorId', '=', operatorId)
    .where('direction', '=', 'outbound')
    .execute();
  await storeKeys(tx, services, { operatorId, direction: 'outbound' }, keys);
}
