import { operatorAuditStatus } from '@evcs/domain/enums';
import type { Tx } from '../../../platform/db/db.ts';
import { conflict } from '../../../platform/refusal.ts';

const { pending, approved, rejected } = operatorAuditStatus.code;

/** Of two reviewers who decide at once, the second is refused. */
const decide = (
  tx: Tx,
  id: number,
  decision: { auditStatus: number; reason?: string; reviewedAt: Date },
) =>
  tx
    .updateTable('operatorApplications')
    .set(decision)
    .where('id', '=', id)
    .where('auditStatus', '=', pending)
    .returning(['accountId', 'operatorId'])
    .executeTakeFirstOrThrow(() =>
      conflict({ zh: '该申请已处理', en: 'This application has already been decided' }),
    );

export async function acceptApplicant(tx: Tx, id: number, reviewedAt: Date): Promise<void> {
  const { accountId, operatorId } = await decide(tx, id, { auditStatus: approved, reviewedAt });
  await tx
    .updateTable('accounts')
    .set({ status: 'active', scope: { kind: 'operator', operatorId } })
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .where('id', '=', accountId)
    .execute();
  await tx
    .insertInto('accountRoles')
    .values({ accountId, roleCode: 'operator' })
    .onConflict((clash) => clash.doNothing())
    .execute();
}

/** The account stays, so that signing in can give the reason. */
export async function rejectApplicant(
  tx: Tx,
  id: number,
  reason: string,
  reviewedAt: Date,
): Promise<void> {
  await decide(tx, id, { auditStatus: rejected, reason, reviewedAt });
}
