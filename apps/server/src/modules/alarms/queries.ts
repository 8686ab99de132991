import type { Alarm, listAlarms } from '@evcs/contract/alarms';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { Scope } from '@evcs/domain/scope';
import { toIso } from '@evcs/domain/time';
import { sql } from 'kysely';
import { allOf, contains, equals, instantWithin } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import type { Row } from '../../platform/db/tables.ts';
import { searchableText } from '../../platform/free-text.ts';
import { ifKnown } from '../../platform/if-known.ts';
import type { Viewer } from '../../platform/viewer.ts';

export type NamedAlarm = Row<'alarms'> & { operatorName: string };

/** An alarm is about a whole feed and has no place, so an account with regions sees none. */
export const selectAlarms = (db: Db, scope: Scope) =>
  db
    .selectFrom('alarms')
    .innerJoin('operators', 'operators.id', 'alarms.operatorId')
    .selectAll('alarms')
    .select('operators.name as operatorName')
    .where(
      scope.kind === 'operator'
        ? sql<boolean>`operator_id = ${scope.operatorId}`
        : sql.lit(scope.kind === 'everything'),
    );

export const alarmListing = (
  db: Db,
  { scope, language }: Viewer,
  filters: ParsedInputOf<typeof listAlarms>,
): Listing<NamedAlarm, Alarm, 'raisedAt' | 'endedAt'> => ({
  rows: selectAlarms(db, scope).where(
    allOf(
      contains(['operators.name', 'operators.id', searchableText('note')], filters.q),
      equals('operatorId', filters.operatorId),
      equals('kind', filters.kind),
      equals('status', filters.status),
      instantWithin('raisedAt', filters),
      filters.episode && sql`(ended_at is null) = ${filters.episode === 'ongoing'}`,
    ),
  ),
  sorts: { raisedAt: 'raisedAt', endedAt: 'endedAt' },
  defaultSort: '-raisedAt',
  tieBreaker: 'id',
  present: ({ webhookClaimedUntil: _claim, ...row }) => ({
    ...row,
    id: String(row.id),
    cause: row.cause[language],
    raisedAt: toIso(row.raisedAt),
    endedAt: ifKnown(row.endedAt, toIso),
    handledAt: ifKnown(row.handledAt, toIso),
    webhookFailure: row.webhookFailure?.[language] ?? null,
  }),
});
