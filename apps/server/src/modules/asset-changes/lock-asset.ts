import type { AssetKind } from '@evcs/domain/register';
import type { Scope } from '@evcs/domain/scope';
import type { Tx } from '../../platform/db/db.ts';
import { publishChange } from '../../platform/live.ts';
import { findAsset, type FoundAsset } from '../assets/index.ts';
import { lockOperator } from '../operators/index.ts';

/** Finds an asset that a person is about to change, as it stands under its operator's lock. */
export async function lockAsset(
  tx: Tx,
  scope: Scope,
  kind: AssetKind,
  id: string,
): Promise<FoundAsset> {
  const { operatorId } = await findAsset(tx, scope, kind, id);
  await lockOperator(tx, operatorId);
  const asset = await findAsset(tx, scope, kind, id);
  await publishChange(tx, 'connectors', [asset]);
  return asset;
}
