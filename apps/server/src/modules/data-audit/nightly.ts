import { setImmediate } from 'node:timers/promises';
import { nowhere } from '@evcs/domain/scope';
import { dayOf, hourMs } from '@evcs/domain/time';
import { chunk } from 'es-toolkit/array';
import { sql, type Updateable } from 'kysely';
import { applyChanges, inserting, isAnyOf } from '../../platform/db/bulk.ts';
import { inScope } from '../../platform/db/conditions.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { transact } from '../../platform/db/transact.ts';
import { jobKind } from '../../platform/jobs/job-kind.ts';
import { keepGarbageSmall } from '../../platform/keep-garbage-small.ts';
import { linkTo } from '../../platform/registry.ts';
import type { Services } from '../../platform/services.ts';
import { permissionsOf, selectGrants } from '../identity/index.ts';
import { postNotice } from '../notices/index.ts';
import { readCalendar, readPolicy } from '../policy/index.ts';
import { auditBatch, lockAudit } from './audit-batch.ts';
import { type ChangedMonth, findChangedMonths, forgetCorrectedMonths } from './fingerprints.ts';
import type { Standards } from './rules/rule.ts';
import { findNeighbours } from './rules/twin-station.ts';

export const auditDataJob = jobKind({
  name: 'audit-data',
  label: { zh: '数据稽核', en: 'Audit the data' },
  timeoutSeconds: 3 * 3600,
  retries: 2,
  schedule: '10 4 * * *',
});

/** These bound the memory that one transaction needs, and the time for which it holds the embedded database. */
const stationsAtOnce = 250;
const ordersAtOnce = 10_000;

type Clocked = Pick<Services, 'db' | 'now'>;

export const readStandards = async (db: Db, now: Date): Promise<Standards> => ({
  policy: await readPolicy(db, 'dataAudit'),
  calendar: await readCalendar(db),
  today: dayOf(now),
});

export const saveProgress = (db: Db, values: Updateable<Tables['dataAuditProgress']>) =>
  db
    .insertInto('dataAuditProgress')
    .values(values)
    .onConflict((row) => row.column('id').doUpdateSet(values))
    .returningAll()
    .executeTakeFirstOrThrow();

const remember = (db: Db, months: ChangedMonth[]) =>
  applyChanges(
    db,
    inserting(
      'auditedMonths',
      months.map(({ orders: _orders, isBacklog: _isBacklog, ...row }) => row),
      sql`on conflict (station_id, month) do update set fingerprint = excluded.fingerprint, rules = excluded.rules`,
    ),
  );

function* batchesOf(months: ChangedMonth[]) {
  for (const [month, stations] of Map.groupBy(months, (each) => each.month)) {
    let [part, orders]: [ChangedMonth[], number] = [[], 0];
    for (const station of stations) {
      if (part.length > 0 && orders + station.orders > ordersAtOnce) {
        yield { month, part };
        [part, orders] = [[], 0];
      }
      part.push(station);
      orders += station.orders;
    }
    yield { month, part };
  }
}

async function auditOperator(
  { db, now }: Clocked,
  standards: Standards & { backlog: { orders: number } },
  operatorId: string,
  signal: AbortSignal,
): Promise<void> {
  const neighbours = await findNeighbours(db, operatorId, standards.policy.twinMetres);
  const stations = await db
    .selectFrom('stations')
    .select('id')
    .where('operatorId', '=', operatorId)
    .orderBy('id')
    .execute();
  const locked = async (work: (tx: Tx) => Promise<void>) => {
    await setImmediate(undefined, { signal });
    await transact(db, async (tx) => {
      await lockAudit(tx, operatorId);
      await work(tx);
    });
  };

  for (const some of chunk(stations, stationsAtOnce)) {
    signal.throwIfAborted();
    const ids = some.map(({ id }) => id);
    // The fingerprints are taken before the orders are read, so a bill that comes in between is seen again next time.
    const changed = await findChangedMonths(db, standards, ids, neighbours);
    const { backlog } = standards;
    const tonight = changed.filter(({ isBacklog, orders }) => {
      if (!isBacklog) return true;
      if (backlog.orders <= 0) return false;
      backlog.orders -= orders;
      return true;
    });
    for (const { month, part } of batchesOf(tonight)) {
      const stationIds = part.map(({ stationId }) => stationId);
      await locked(async (tx) => {
        await auditBatch(tx, { ...standards, operatorId, month, stationIds, neighbours }, now());
        await remember(tx, part);
      });
    }
  }
}

/** Each official who can decide gets one notice, which counts the new findings in their own scope. */
async function announceFindings(tx: Tx, postedAt: Date): Promise<void> {
  const announced = await tx
    .updateTable('auditFindings')
    .set({ isAnnounced: true })
    .where('isAnnounced', '=', false)
    .returning('id')
    .execute();
  if (announced.length === 0) return;
  const ids = announced.map(({ id }) => id);
  const permission = 'audit-finding:decide';
  const officials = await selectGrants(tx)
    .select('accounts.id as accountId')
    .where('accounts.audience', '=', 'government')
    .execute();
  for (const { accountId, roles, scopeInForce } of officials) {
    if (!roles.flatMap(permissionsOf).includes(permission)) continue;
    const { count } = await tx
      .selectFrom('auditFindings')
      .select(sql<number>`count(*)`.as('count'))
      .where(isAnyOf('id', ids))
      .where('status', '=', 'open')
      .where(inScope('auditFindings', scopeInForce ?? nowhere))
      .executeTakeFirstOrThrow();
    if (count === 0) continue;
    await postNotice(tx, {
      audience: 'government',
      accountId,
      permission,
      kind: 'supervision',
      title: { zh: `数据稽核发现 ${count} 条新疑点`, en: `New audit findings: ${count}` },
      body: {
        zh: '请核查后排除或确认，也可要求运营商说明。',
        en: 'Clear or confirm each of them, or ask its operator.',
      },
      link: linkTo('auditFindingList', { status: 'open' }),
      postedAt,
    });
  }
}

/** Audits every month of every station that has changed. A run that is cut short keeps what it has done. */
/** Years of older orders would not fit in one night, so each run takes about `backlogOrders` of them. */
export async function auditData(
  { db, now }: Clocked,
  signal: AbortSignal,
  backlogOrders = 500_000,
): Promise<void> {
  using _thrift = keepGarbageSmall();
  const startedAt = now();
  const { lastStartedAt } = await saveProgress(db, { runningSince: startedAt });
  try {
    // The hour covers a correction that was not yet committed when the last run began.
    if (lastStartedAt) await forgetCorrectedMonths(db, new Date(lastStartedAt.getTime() - hourMs));
    const standards = {
      ...(await readStandards(db, startedAt)),
      backlog: { orders: backlogOrders },
    };
    for (const { id } of await db.selectFrom('operators').select('id').orderBy('id').execute())
      await auditOperator({ db, now }, standards, id, signal);
    await transact(db, async (tx) => {
      await announceFindings(tx, now());
      await saveProgress(tx, { lastStartedAt: startedAt, lastFinishedAt: now() });
    });
  } finally {
    await saveProgress(db, { runningSince: null });
  }
}
