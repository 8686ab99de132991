import { maxAvatarKb } from '@evcs/contract/profile';
import type { Tx } from '../../../platform/db/db.ts';
import { readPicture, removeFile, storeFile } from '../../../platform/files.ts';
import { lockAccount } from './lock-account.ts';

export async function saveAvatar(
  tx: Tx,
  accountId: number,
  base64: string | null,
  now: Date,
): Promise<void> {
  const picture = base64 === null ? null : readPicture('picture', base64, maxAvatarKb);
  const stored = await lockAccount(tx, accountId);
  const avatarId = picture && (await storeFile(tx, picture, accountId, now));
  await tx.updateTable('accounts').set({ avatarId }).where('id', '=', accountId).execute();
  if (stored.avatarId) await removeFile(tx, stored.avatarId);
}
