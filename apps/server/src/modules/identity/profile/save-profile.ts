import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { updateProfile } from '@evcs/contract/profile';
import { maskPhone } from '@evcs/domain/masking';
import type { Tx } from '../../../platform/db/db.ts';
import { ifKnown } from '../../../platform/if-known.ts';
import { badField, requireVersion } from '../../../platform/refusal.ts';
import { lockAccount } from './lock-account.ts';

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
