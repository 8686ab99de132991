import type {
  AuditedOrder,
  AuditFinding,
  AuditFindingDetail,
  listAuditedOrders,
  listAuditFindings,
} from '@evcs/contract/audit-findings';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { AuditStatus } from '@evcs/domain/audit-findings';
import { formatKwh } from '@evcs/domain/energy';
import { formatYuan } from '@evcs/domain/money';
import type { Scope } from '@evcs/domain/scope';
import type { Language } from '@evcs/domain/text';
import { toIso } from '@evcs/domain/time';
import { type InferResult, sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import {
  allOf,
  contains,
  type DayRange,
  equals,
  hasId,
  inScope,
  instantWithin,
} from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import type { Row } from '../../platform/db/tables.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { notFound } from '../../platform/refusal.ts';
import { namedPlace, type Viewer } from '../../platform/viewer.ts';
import { summaryOf } from './summary.ts';

/** For the to-do list. */
export const selectOpenFindings = (db: Db, scope: Scope) =>
  db
    .selectFrom('auditFindings')
    .select('id')
    .where('status', '=', 'open')
    .where(inScope('auditFindings', scope));

/** The ids of the orders under findings of these statuses. */
export const selectIdsUnderFindings = (statuses: AuditStatus[]) => sql`
  select order_id from audit_finding_orders join audit_findings on audit_findings.id = finding_id
  where ${isAnyOf('auditFindings.status', statuses)}`;

/** The booked orders that ended in a range and are under findings of these statuses, each once and as it stands now. */
export const selectOrdersUnderFindings = (
  range: Required<DayRange>,
  statuses: AuditStatus[],
) => sql`
  select * from booked_orders where ${instantWithin('endedAt', range)} and id in (${selectIdsUnderFindings(statuses)})`;

const selectFindings = (db: Db, scope: Scope) =>
  db
    .selectFrom('auditFindings')
    .innerJoin('stations', 'stations.id', 'auditFindings.stationId')
    .innerJoin('operators', 'operators.id', 'auditFindings.operatorId')
    .leftJoin('rectifications', 'rectifications.id', 'auditFindings.noticeId')
    .selectAll('auditFindings')
    .select([
      'stations.code as stationCode',
      'stations.name as stationName',
      'operators.name as operatorName',
      'rectifications.number as noticeNumber',
      'rectifications.status as noticeStatus',
    ])
    .where(inScope('auditFindings', scope));
type NamedFinding = InferResult<ReturnType<typeof selectFindings>>[number];

const totalsOf = (orders: number, energyWh: number | null) => ({
  orders,
  energyKwh: ifKnown(energyWh, formatKwh),
});

const presentFinding = (row: NamedFinding, language: Language): AuditFinding => ({
  id: String(row.id),
  version: row.version,
  rule: row.rule,
  status: row.status,
  month: row.month,
  stationId: row.stationCode,
  station: { id: String(row.stationId), name: row.stationName },
  operatorId: row.operatorId,
  operatorName: row.operatorName,
  ...namedPlace(row, language),
  summary: summaryOf(row.evidence)[language],
  ...totalsOf(row.orders, row.energyWh),
  latest: ifKnown(row.latestOrders, (orders) => totalsOf(orders, row.latestEnergyWh)),
  notice: ifKnown(row.noticeStatus, (status) => ({
    id: String(row.noticeId),
    number: row.noticeNumber,
    status,
  })),
  foundAt: toIso(row.foundAt),
});

export const findingListing = (
  db: Db,
  { scope, language }: Viewer,
  filters: ParsedInputOf<typeof listAuditFindings>,
): Listing<NamedFinding, AuditFinding, 'foundAt' | 'month' | 'orders' | 'energyKwh'> => ({
  rows: selectFindings(db, scope).where(
    allOf(
      inScope('auditFindings', scope, filters),
      contains(['stations.name', 'stations.code'], filters.q),
      equals('auditFindings.rule', filters.rule),
      equals('auditFindings.status', filters.status),
      equals('auditFindings.month', filters.month),
      filters.station ? hasId('auditFindings.stationId', filters.station) : undefined,
    ),
  ),
  sorts: { foundAt: 'foundAt', month: 'month', orders: 'orders', energyKwh: 'energyWh' },
  defaultSort: '-foundAt',
  tieBreaker: 'id',
  present: (row) => presentFinding(row, language),
});

export async function readFinding(
  db: Db,
  { scope, language }: Viewer,
  id: string,
): Promise<AuditFindingDetail> {
  const row = await selectFindings(db, scope)
    .where(hasId('auditFindings.id', id))
    .executeTakeFirstOrThrow(notFound);
  const twin = await db
    .selectFrom('stations')
    .innerJoin('operators', 'operators.id', 'stations.operatorId')
    .select(['stations.id', 'stations.name', 'operatorId', 'operators.name as operatorName'])
    .where('stations.id', '=', row.twinId)
    .where(inScope('stations', scope))
    .executeTakeFirst();
  const log = await db
    .selectFrom('auditFindingLog')
    .selectAll()
    .where('findingId', '=', row.id)
    .orderBy('id')
    .execute();
  return {
    ...presentFinding(row, language),
    evidence: row.evidence,
    twin: twin
      ? {
          station: { id: String(twin.id), name: twin.name },
          operatorId: twin.operatorId,
          operatorName: twin.operatorName,
        }
      : null,
    history: log.map(({ at, event, actor, reason, orders, energyWh }) => ({
      at: toIso(at),
      event,
      actor,
      reason,
      ...totalsOf(orders, energyWh),
    })),
  };
}

export const auditedOrderListing = (
  db: Db,
  { scope }: Viewer,
  { finding, q }: ParsedInputOf<typeof listAuditedOrders>,
): Listing<Row<'auditFindingOrders'>, AuditedOrder, 'endTime' | 'energyKwh'> => ({
  rows: db
    .selectFrom('auditFindingOrders')
    .innerJoin('auditFindings', 'auditFindings.id', 'findingId')
    .selectAll('auditFindingOrders')
    .where(
      allOf(hasId('findingId', finding), inScope('auditFindings', scope), contains(['orderNo'], q)),
    ),
  sorts: { endTime: 'endedAt', energyKwh: 'energyWh' },
  defaultSort: 'endTime',
  tieBreaker: 'orderId',
  present: (row) => ({
    id: String(row.orderId),
    orderNo: row.orderNo,
    connectorId: row.connectorCode,
    startTime: toIso(row.startedAt),
    endTime: toIso(row.endedAt),
    durationSeconds: Math.round((row.endedAt.getTime() - row.startedAt.getTime()) / 1000),
    energyKwh: ifKnown(row.energyWh, formatKwh),
    totalAmount: ifKnown(row.totalFen, formatYuan),
  }),
});
