import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { maxAvatarKb, type updateProfile } from '@evcs/contract/profile';
import { maskPhone } from '@evcs/domain/masking';
import type { Tx } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { readPicture, removeFile, storeFile } from '../../../platform/files.ts';
import { ifKnown } from '../../../platform/if-known.ts';
import { badField, requireVersion } from '../../../platform/refusal.ts';

export async function saveProfile(
  tx: Tx,
  accountId: number,
  { version, displayName, phone, email }: ParsedInputOf<typeof updateProfile>,
): Promise<void> {
  const stored = await lockAccount(tx, accountId);
  requireVersion(stored, { version });
  const keepsPhone = phone === ifKnown(stored.phone, maskPhone);
  if (!keepsPhone && phone?.includes('*')) {
    throw badField('phone', { zh: '请输入完整的手机号', en: 'Enter the whole number' });
  }
  await tx
    .updateTable('accounts')
    .set({ displayName, email, phone: keepsPhone ? stored.phone : phone, version: version + 1 })
    .where('id', '=', accountId)
    .execute();
}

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

export const lockAccount = (tx: Tx, accountId: number): Promise<Row<'accounts'>> =>
  tx
    .selectFrom('accounts')
    .selectAll()
    .where('id', '=', accountId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
