import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { CountedFinding, listFindings } from '@evcs/contract/messages';
import { findingDays } from '@evcs/domain/messages';
import type { Scope } from '@evcs/domain/scope';
import { addDays, dayOf, toIso } from '@evcs/domain/time';
import { type InferResult, sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import { allOf, contains, equals } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { describeFinding, seriousKinds, unreadKinds } from './finding-kinds.ts';
import { ofOperators } from './queries.ts';

type Filters = Pick<ParsedInputOf<typeof listFindings>, 'operatorId' | 'q' | 'group'>;

const groups = {
  deviations: sql<boolean>`not (${isAnyOf('kind', [...unreadKinds, 'otherDialect'])})`,
  otherDialect: equals('kind', 'otherDialect'),
  unreadFields: isAnyOf('kind', unreadKinds),
};

/** The signs of a dialect stop being a finding once the link is set to it. */
const isUnmended = sql<boolean>`(kind, field) <> ('otherDialect', coalesce(link_options ->> 'dialect', 'standard'))`;

const recent = (scope: Scope, { operatorId }: Filters, now: Date) =>
  allOf(
    ofOperators(scope),
    equals('operatorId', operatorId),
    sql`day > ${addDays(dayOf(now), -findingDays)}`,
  );

const findingsIn = (db: Db, scope: Scope, filters: Filters, now: Date) =>
  db
    .selectFrom('findingCounters')
    .innerJoin('operators', 'operators.id', 'operatorId')
    .select([
      sql<string>`md5(operator_id || ' ' || kind || ' ' || field || interface)`.as('id'),
      'operatorId',
      'operators.name as operatorName',
      'kind',
      'field',
      'interface',
      sql<number>`sum(count)`.as('count'),
      sql<Date>`max(last_seen_at)`.as('lastSeenAt'),
      sql<string>`(array_agg(example order by day desc))[1]`.as('example'),
      sql<number>`sum(count) + case when ${isAnyOf('kind', seriousKinds)} then 1e12 else 0 end`.as(
        'weight',
      ),
    ])
    .where(
      allOf(
        recent(scope, filters, now),
        contains(['field'], filters.q),
        isUnmended,
        filters.group ? groups[filters.group] : sql<boolean>`kind <> 'unusedField'`,
      ),
    )
    .groupBy(['operatorId', 'operators.name', 'kind', 'field', 'interface']);

type FindingRow = InferResult<ReturnType<typeof findingsIn>>[number];

export const findingListing = (
  db: Db,
  { scope, language }: Viewer,
  filters: Filters,
  now: Date,
): Listing<FindingRow, CountedFinding, 'count' | 'lastSeen' | 'weight'> => ({
  rows: findingsIn(db, scope, filters, now),
  sorts: { count: 'count', lastSeen: 'lastSeenAt', weight: 'weight' },
  defaultSort: '-weight',
  tieBreaker: 'id',
  present: (row) => ({
    ...describeFinding(row, language),
    id: row.id,
    operatorId: row.operatorId,
    operatorName: row.operatorName,
    interface: row.interface || null,
    count: row.count,
    lastSeen: toIso(row.lastSeenAt),
  }),
});

const sumOf = <Column extends string>(column: Column) =>
  sql<number>`coalesce(sum(${sql.ref(column)}), 0)`.as(column);

export const totalMessages = (db: Db, scope: Scope, filters: Filters, now: Date) =>
  db
    .selectFrom('feedCounters')
    .select([sumOf('received'), sumOf('refused'), sumOf('held'), sumOf('booked')])
    .where(recent(scope, filters, now))
    .where('direction', '=', 'inbound')
    .executeTakeFirstOrThrow();
