import { type AuditStep, auditStatusLabels, mayTakeStep } from '@evcs/domain/audit-findings';
import { codes } from '@evcs/contract/envelope';
import type { Updateable } from 'kysely';
import { hasId, inScope } from '../../platform/db/conditions.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Row, Tables } from '../../platform/db/tables.ts';
import { conflict, notFound, Refusal, requireVersion } from '../../platform/refusal.ts';
import { draftNotice, issueNotice } from '../rectifications/index.ts';
import { auditBatch, lockAudit } from './audit-batch.ts';
import { readStandards } from './nightly.ts';
import { findNeighbours } from './rules/twin-station.ts';
import { type Acting, displayNameOf } from '../identity/index.ts';

interface Decision {
  id: string;
  reason: string;
  version?: number;
}

const selectFinding = (tx: Tx, { viewer }: Acting, id: string) =>
  tx
    .selectFrom('auditFindings')
    .selectAll()
    .where(hasId('id', id))
    .where(inScope('auditFindings', viewer.scope));

async function lockForStep(tx: Tx, context: Acting, step: AuditStep, input: Decision) {
  const finding = await selectFinding(tx, context, input.id)
    .forUpdate()
    .executeTakeFirstOrThrow(notFound);
  if (!mayTakeStep(step, finding.status)) {
    const { zh, en } = auditStatusLabels[finding.status].label;
    throw conflict({
      zh: `该疑点当前为“${zh}”（${finding.status}），不能执行此操作`,
      en: `The finding is “${en}” (${finding.status}), so this step cannot be taken`,
    });
  }
  requireVersion(finding, input);
  return finding;
}

async function record(
  tx: Tx,
  { caller, now }: Acting,
  { id, version, orders, energyWh }: Row<'auditFindings'>,
  entry: { event: AuditStep; reason: string },
  change: Updateable<Tables['auditFindings']>,
): Promise<null> {
  await tx
    .updateTable('auditFindings')
    .set({ ...change, version: version + 1 })
    .where('id', '=', id)
    .execute();
  const actor = await displayNameOf(tx, { caller });
  await tx
    .insertInto('auditFindingLog')
    .values({ ...entry, findingId: id, at: now(), actor, orders, energyWh })
    .execute();
  return null;
}

export async function decide(
  tx: Tx,
  context: Acting,
  status: 'cleared' | 'confirmed',
  input: Decision,
): Promise<null> {
  const finding = await lockForStep(tx, context, status, input);
  return record(tx, context, finding, { event: status, reason: input.reason }, { status });
}

/** The finding is judged again at once, so it takes in late bills, and lapses if its evidence has gone. */
export async function reopen(tx: Tx, context: Acting, input: Decision): Promise<null> {
  const { operatorId } = await selectFinding(tx, context, input.id).executeTakeFirstOrThrow(
    notFound,
  );
  // The nightly job takes these two locks in the same order.
  await lockAudit(tx, operatorId);
  const finding = await lockForStep(tx, context, 'reopened', input);
  await record(
    tx,
    context,
    finding,
    { event: 'reopened', reason: input.reason },
    { status: 'open', latestOrders: null, latestEnergyWh: null },
  );
  const now = context.now();
  const standards = await readStandards(tx, now);
  const neighbours = await findNeighbours(tx, operatorId, standards.policy.twinMetres);
  const { month, stationId } = finding;
  await auditBatch(
    tx,
    { ...standards, operatorId, month, stationIds: [stationId], neighbours },
    now,
  );
  return null;
}

/** A station has one open notice for this cause, so a further finding there joins the one that is open. */
export async function askOperator(
  tx: Tx,
  context: Acting,
  { id, demand }: { id: string; demand: string },
): Promise<{ id: string }> {
  if (!context.viewer.permissions.includes('rectification:issue')) {
    throw new Refusal(codes.conflict, {
      zh: '要求运营商说明须下发整改通知，您的账号没有该权限',
      en: 'Asking the operator issues a notice, which your account may not do',
    });
  }
  const finding = await lockForStep(tx, context, 'asked', { id, reason: demand });
  const { stationId } = finding;
  const notice = await draftNotice(tx, context, { stationId, cause: 'dataAudit', demand });
  if (notice.isNew) {
    await issueNotice(tx, context, notice);
  } else {
    const { number } = await tx
      .selectFrom('rectifications')
      .select('number')
      .where('id', '=', notice.id)
      .executeTakeFirstOrThrow();
    if (!number) {
      throw conflict({
        zh: '该充电站已有一份待下发的数据稽核通知，请先下发或撤销',
        en: 'This station has a draft notice about the data audit. Issue or withdraw it first',
      });
    }
    if (finding.noticeId === notice.id) {
      throw conflict({
        zh: `已通过 ${number} 要求运营商说明，该通知尚未办结`,
        en: `The operator has been asked in ${number}, which is still open`,
      });
    }
  }
  await record(tx, context, finding, { event: 'asked', reason: demand }, { noticeId: notice.id });
  return { id: String(notice.id) };
}
