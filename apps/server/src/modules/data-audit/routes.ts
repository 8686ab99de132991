import {
  askAboutAuditFinding,
  type AuditedOrder,
  type AuditFinding,
  auditFindingLabels,
  clearAuditFinding,
  confirmAuditFinding,
  getAuditFinding,
  getDataAudit,
  listAuditedOrders,
  listAuditFindings,
  reopenAuditFinding,
  runDataAudit,
} from '@evcs/contract/audit-findings';
import { labels } from '@evcs/contract/labels';
import { auditRuleLabels, auditStatusLabels } from '@evcs/domain/audit-findings';
import { toIso } from '@evcs/domain/time';
import { sheetOf, whereColumns } from '../../platform/export/sheet.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { command, route } from '../../transports/http/route.ts';
import { askOperator, decide, reopen } from './decide.ts';
import { auditDataJob, saveProgress } from './nightly.ts';
import { auditedOrderListing, findingListing, readFinding } from './queries.ts';

const findingSheet = sheetOf<AuditFinding>({ zh: '稽核疑点', en: 'Audit findings' }, (column) => [
  column.text(labels.month, (row) => row.month),
  column.text(auditFindingLabels.rule, (row, language) => auditRuleLabels[row.rule][language]),
  column.text(labels.status, (row, language) => auditStatusLabels[row.status].label[language]),
  ...whereColumns,
  column.text(labels.stationId, (row) => row.stationId),
  column.text(labels.station, (row) => row.station.name),
  column.text(auditFindingLabels.summary, (row) => row.summary),
  column.count(auditFindingLabels.orders, (row) => row.orders),
  column.kwh(auditFindingLabels.energy, (row) => row.energyKwh),
  column.count(auditFindingLabels.latestOrders, (row) => row.latest?.orders),
  column.kwh(auditFindingLabels.latestEnergy, (row) => row.latest?.energyKwh),
  column.text(auditFindingLabels.notice, (row) => row.notice?.number),
  column.time(auditFindingLabels.foundAt, (row) => row.foundAt),
]);

const orderSheet = sheetOf<AuditedOrder>(auditFindingLabels.orders, (column) => [
  column.text(labels.orderNumber, (row) => row.orderNo),
  column.text(labels.connectorId, (row) => row.connectorId),
  column.time(labels.startTime, (row) => row.startTime),
  column.time(labels.endTime, (row) => row.endTime),
  column.kwh(labels.energy, (row) => row.energyKwh),
  column.yuan(labels.total, (row) => row.totalAmount),
]);

export const dataAuditRoutes = [
  ...listRoutes(listAuditFindings, {
    listing: ({ db, viewer, input }) => findingListing(db, viewer, input),
    sheet: findingSheet,
  }),
  ...listRoutes(listAuditedOrders, {
    listing: ({ db, viewer, input }) => auditedOrderListing(db, viewer, input),
    sheet: orderSheet,
  }),
  route(getAuditFinding, ({ db, viewer, input }) => readFinding(db, viewer, input.id)),
  command(clearAuditFinding, (call) => decide(call.tx, call, 'cleared', call.input)),
  command(confirmAuditFinding, (call) => decide(call.tx, call, 'confirmed', call.input)),
  command(reopenAuditFinding, (call) => reopen(call.tx, call, call.input)),
  command(askAboutAuditFinding, (call) => askOperator(call.tx, call, call.input)),
  route(getDataAudit, async ({ db, now }) => {
    const progress = await db.selectFrom('dataAuditProgress').selectAll().executeTakeFirst();
    // A server that was killed could not note that its run had ended.
    const timedOutBefore = now().getTime() - auditDataJob.timeoutSeconds * 1000;
    return {
      finishedAt: progress?.lastFinishedAt ? toIso(progress.lastFinishedAt) : null,
      isRunning: (progress?.runningSince?.getTime() ?? 0) > timedOutBefore,
    };
  }),
  command(runDataAudit, async ({ tx, jobs, now }) => {
    await saveProgress(tx, { runningSince: now() });
    await jobs.enqueue(tx, auditDataJob, {});
    return null;
  }),
];
