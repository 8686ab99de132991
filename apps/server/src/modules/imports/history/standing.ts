import { operatorAccessStatus, operatorAuditStatus } from '@evcs/domain/enums';
import type { Scope } from '@evcs/domain/scope';
import type { Text } from '@evcs/domain/text';
import type { Db } from '../../../platform/db/db.ts';
import { conflict } from '../../../platform/refusal.ts';

type Step = 'check' | 'store';

/** Why an operator's own account may not take this step. Staff may always import for it. */
export async function findObstacle(db: Db, scope: Scope, step: Step): Promise<Text | undefined> {
  if (scope.kind !== 'operator') return undefined;
  const operator = await db
    .selectFrom('operators')
    .select(['auditStatus', 'accessStatus', 'frozen'])
    .where('id', '=', scope.operatorId)
    .executeTakeFirst();
  if (operator?.auditStatus !== operatorAuditStatus.code.approved) {
    return {
      zh: '运营商尚未通过审核，不能导入文件',
      en: 'The operator is not approved, so it cannot import',
    };
  }
  if (operator.frozen) {
    return {
      zh: '运营商已被冻结，不能导入文件，请联系平台',
      en: 'The operator is frozen, so it cannot import; ask the platform’s staff',
    };
  }
  if (operator.accessStatus === operatorAccessStatus.code.off) {
    return {
      zh: '运营商的接入已关闭，不能导入文件，请联系平台',
      en: 'The operator’s access is switched off, so it cannot import; ask the platform’s staff',
    };
  }
  if (operator.accessStatus === operatorAccessStatus.code.testing && step === 'store') {
    return {
      zh: '运营商仍在联调中，可以检查文件，正式接入后才能导入',
      en: 'The operator is still testing: it may check a file, and import once it is live',
    };
  }
  return undefined;
}

export async function requireStanding(db: Db, scope: Scope, step: Step): Promise<void> {
  const obstacle = await findObstacle(db, scope, step);
  if (obstacle) throw conflict(obstacle);
}
