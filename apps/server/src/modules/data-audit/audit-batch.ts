import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { AuditEvent, AuditRule } from '@evcs/domain/audit-findings';
import { maxBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { sql } from 'kysely';
import { insertMany, isAnyOf, updateMany } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { energyLeap, utilisation } from './rules/days-and-weeks.ts';
import type { Batch, Doubt, Rule } from './rules/rule.ts';
import { idleOrder, overlap, overPower } from './rules/single-orders.ts';
import { twinStation } from './rules/twin-station.ts';
import { identicalOrders, price } from './rules/whole-month.ts';

type Finding = Row<'auditFindings'>;

const rules: Record<AuditRule, Rule> = {
  overlap,
  idleOrder,
  overPower,
  utilisation,
  energyLeap,
  identicalOrders,
  price,
  twinStation,
};

/** The audit has a lock of its own for each operator, so it never keeps a feed waiting. */
export async function lockAudit(tx: Tx, operatorId: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('evcs data audit'), hashtext(${operatorId}))`.execute(
    tx,
  );
}

/** The columns of a finding that follow from its evidence. */
function factsOf({ evidence, evidenceMarks, orders, place, twinId }: Doubt) {
  const where = place ?? maxBy(orders, ({ endedAt }) => endedAt.getTime());
  const figures = orders
    .toSorted((a, b) => a.orderId - b.orderId)
    .map((each) => [each.orderId, +each.startedAt, +each.endedAt, each.energyWh, each.totalFen]);
  const isUnknown = orders.length > 0 && orders.every(({ energyWh }) => energyWh === null);
  return {
    evidence,
    evidenceMarks,
    twinId: twinId ?? null,
    cityCode: where?.cityCode ?? null,
    countyCode: where?.countyCode ?? null,
    orders: orders.length,
    energyWh: isUnknown ? null : sumBy(orders, ({ energyWh }) => energyWh ?? 0),
    ordersDigest: hash('sha1', JSON.stringify(figures), 'base64'),
  };
}
type Facts = ReturnType<typeof factsOf>;

const noDifference = { latestOrders: null, latestEnergyWh: null };

/** What the present evidence does to a stored finding. */
function follow(
  stored: Finding,
  facts: Facts | undefined,
): Partial<Finding> & { event?: AuditEvent } {
  const isSame = facts?.ordersDigest === stored.ordersDigest;
  if (stored.status === 'open') {
    if (!facts) return { status: 'lapsed', event: 'lapsed' };
    return { ...facts, ...(!isSame && { event: 'updated' }) };
  }
  const known = new Set(stored.evidenceMarks);
  const isBack =
    stored.status === 'lapsed' ||
    (stored.status === 'cleared' && facts?.evidenceMarks.some((key) => !known.has(key)));
  if (facts && isBack)
    return { ...facts, ...noDifference, status: 'open', isAnnounced: false, event: 'returned' };
  if (stored.status === 'lapsed' || isSame) return noDifference;
  return { latestOrders: facts?.orders ?? 0, latestEnergyWh: facts ? facts.energyWh : 0 };
}

const keyOf = (stationId: number, rule: AuditRule) => `${stationId} ${rule}`;

/** Applies every rule to the batch, and brings its findings into step. Call it under `lockAudit`. */
export async function auditBatch(tx: Tx, batch: Batch, now: Date): Promise<void> {
  const { operatorId, month, stationIds } = batch;
  const doubts = new Map<string, Doubt>();
  for (const rule of Object.values(rules)) {
    for (const doubt of await rule(tx, batch))
      doubts.set(keyOf(doubt.stationId, doubt.evidence.rule), doubt);
  }
  const stored = await tx
    .selectFrom('auditFindings')
    .selectAll()
    .where(isAnyOf('stationId', stationIds))
    .where('month', '=', month)
    .forUpdate()
    .execute();

  const changed: Finding[] = [];
  const events: { finding: Finding; event: AuditEvent; doubt: Doubt | undefined }[] = [];
  for (const before of stored) {
    const key = keyOf(before.stationId, before.rule);
    const doubt = doubts.get(key);
    doubts.delete(key);
    const { event, ...changes } = follow(before, doubt && factsOf(doubt));
    const finding = { ...before, ...changes, version: before.version + (event ? 1 : 0) };
    if (!isDeepStrictEqual(finding, { ...before })) changed.push(finding);
    if (event) events.push({ finding, event, doubt });
  }
  await updateMany(tx, 'auditFindings', ['id'], changed);

  const fresh = [...doubts.values()].map((doubt) => ({
    ...factsOf(doubt),
    rule: doubt.evidence.rule,
    stationId: doubt.stationId,
    operatorId,
    month,
    status: 'open' as const,
    foundAt: now,
  }));
  const added = await insertMany(tx, 'auditFindings', fresh, [
    'id',
    'stationId',
    'rule',
    'orders',
    'energyWh',
  ]);
  const all = [
    ...events,
    ...added.map((finding) => ({
      finding,
      event: 'found' as const,
      doubt: doubts.get(keyOf(finding.stationId, finding.rule)),
    })),
  ];
  if (all.length === 0) return;

  // A lapsed finding keeps the orders that it last had.
  const replaced = events.filter(({ doubt }) => doubt).map(({ finding }) => finding.id);
  await tx.deleteFrom('auditFindingOrders').where(isAnyOf('findingId', replaced)).execute();
  await insertMany(
    tx,
    'auditFindingOrders',
    all.flatMap(({ finding, doubt }) =>
      (doubt?.orders ?? []).map((order) => ({
        findingId: finding.id,
        orderId: order.orderId,
        orderNo: order.orderNo,
        connectorCode: order.connectorCode,
        startedAt: order.startedAt,
        endedAt: order.endedAt,
        energyWh: order.energyWh,
        totalFen: order.totalFen,
      })),
    ),
  );
  await insertMany(
    tx,
    'auditFindingLog',
    all.map(({ finding: { id, orders, energyWh }, event }) => ({
      findingId: id,
      at: now,
      event,
      orders,
      energyWh,
    })),
  );
}
