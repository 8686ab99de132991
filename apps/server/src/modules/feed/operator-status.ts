import { FeedRefusal, ret } from '@evcs/cec102';
import { operatorAccessStatus, operatorAuditStatus } from '@evcs/domain/enums';
import type { Row } from '../../platform/db/tables.ts';

type OperatorStatus = Pick<Row<'operators'>, 'auditStatus' | 'accessStatus' | 'frozen'>;

const refusal = (zh: string, en: string) => new FeedRefusal(ret.badEnvelope, { zh, en });

/**
 * Refuses an operator that is unapproved, frozen or switched off. Call it only after the signature
 * is verified, because the refusal reveals that state.
 */
export function requireActiveOperator({ auditStatus, accessStatus, frozen }: OperatorStatus): void {
  if (auditStatus !== operatorAuditStatus.code.approved) {
    throw refusal('运营商尚未通过审核', 'The operator is not approved');
  }
  if (frozen) throw refusal('运营商已被冻结', 'The operator is frozen');
  if (accessStatus === operatorAccessStatus.code.off) {
    throw refusal('运营商的接入已关闭', "The operator's access is switched off");
  }
}

export const isLive = ({ auditStatus, accessStatus, frozen }: OperatorStatus): boolean =>
  auditStatus === operatorAuditStatus.code.approved &&
  accessStatus === operatorAccessStatus.code.on &&
  !frozen;
