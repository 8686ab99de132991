import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { saveLinkOptions } from '@evcs/contract/links';
import type { createOperator, updateOperator } from '@evcs/contract/operators';
import { operatorAccessStatus } from '@evcs/domain/enums';
import { maskPhone } from '@evcs/domain/masking';
import type { Scope } from '@evcs/domain/scope';
import type { Tx } from '../../platform/db/db.ts';
import { badField } from '../../platform/refusal.ts';
import { addOperator } from './add-operator.ts';
import type { VaultContext } from './keys/issue-keys.ts';
import { changeOperator, lockOperatorForEdit, needsWholeScope } from './lock-operator.ts';
import { dialectNames } from '@evcs/cec102';

/**
 * Accepts a mobile, a landline or a service number. The masked form of the stored number leaves it
 * unchanged.
 */
function readPhone(typed: string | null, stored: string | null): string | null {
  if (!typed) return null;
  if (stored && typed === maskPhone(stored)) return stored;
  const phone = typed
    .normalize('NFKC')
    .replaceAll(/[\s()]/g, '')
    .replace(/^\+86-?/, '');
  if (/^\d[\d-]{3,22}\d$/.test(phone)) return phone;
  throw badField('contactPhone', {
    zh: '请输入完整的电话号码',
    en: 'Enter the whole phone number',
  });
}

export async function admitOperator(
  tx: Tx,
  services: VaultContext,
  scope: Scope,
  { operatorId: id, ...profile }: ParsedInputOf<typeof createOperator>,
): Promise<{ id: string }> {
  if (scope.kind !== 'everything') throw needsWholeScope();
  await addOperator(tx, services, {
    ...profile,
    id,
    contactPhone: readPhone(profile.contactPhone, null),
    accessStatus: operatorAccessStatus.code.testing,
  });
  return { id };
}

export async function editOperator(
  tx: Tx,
  scope: Scope,
  { id, version, ...profile }: ParsedInputOf<typeof updateOperator>,
): Promise<{ id: string }> {
  const stored = await lockOperatorForEdit(tx, scope, { id, version });
  const contactPhone = readPhone(profile.contactPhone, stored.contactPhone);
  await changeOperator(tx, id, { ...profile, contactPhone, version: version + 1 });
  return { id };
}

export async function editLinkOptions(
  tx: Tx,
  scope: Scope,
  {
    id,
    version,
    freshnessSeconds,
    dialect: given,
    ...switches
  }: ParsedInputOf<typeof saveLinkOptions>,
): Promise<null> {
  const stored = await lockOperatorForEdit(tx, scope, { id, version });
  const dialect =
    given === undefined ? stored.linkOptions.dialect : dialectNames.find((name) => name === given);
  if (given !== undefined && !dialect) {
    throw badField('dialect', {
      zh: `须为以下之一：${dialectNames.join('、')}`,
      en: `It must be one of ${dialectNames.join(', ')}`,
    });
  }
  const linkOptions = { ...switches, dialect, freshnessSeconds: freshnessSeconds ?? undefined };
  await changeOperator(tx, id, { linkOptions, version: version + 1 });
  return null;
}
