import { codes } from '@evcs/contract/envelope';
import type { OperatorProfile } from '@evcs/contract/operators';
import { linkMode, operatorAccessStatus, operatorAuditStatus } from '@evcs/domain/enums';
import type { Tx } from '../../platform/db/db.ts';
import { badField } from '../../platform/refusal.ts';
import type { Services } from '../../platform/services.ts';
import { issueKeys, type KeySet } from './keys/issue-keys.ts';

export interface NewOperator extends Partial<OperatorProfile> {
  id: string;
  name: string;
  accessStatus?: number;
}

const maxNameLength = 64;

/** Admits an operator, by default with its access on, and returns the keys with which it calls us. */
export async function addOperator(
  tx: Tx,
  services: Pick<Services, 'vault' | 'now'>,
  { id, name, accessStatus = operatorAccessStatus.code.on, ...profile }: NewOperator,
): Promise<KeySet> {
  if (!/^[\dA-Za-z]{9}$/.test(id)) {
    throw badField('operatorId', {
      zh: '运营商编码须为 9 位字母或数字',
      en: "An operator's id is 9 letters or digits",
    });
  }
  if (!name.trim() || name.length > maxNameLength) {
    throw badField('name', {
      zh: `运营商名称须为 1 至 ${maxNameLength} 个字符`,
      en: `An operator's name has 1 to ${maxNameLength} characters`,
    });
  }
  await tx
    .insertInto('operators')
    .values({
      id,
      name: name.trim(),
      linkMode: linkMode.code.feed,
      ...profile,
      auditStatus: operatorAuditStatus.code.approved,
      accessStatus,
      accessOnAt: accessStatus === operatorAccessStatus.code.on ? services.now() : null,
      createdAt: services.now(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(() =>
      badField(
        'operatorId',
        { zh: `运营商 ${id} 已存在`, en: `Operator ${id} already exists` },
        codes.conflict,
      ),
    );
  return issueKeys(tx, services, id);
}
