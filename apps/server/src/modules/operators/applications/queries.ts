import type { Application, listApplications } from '@evcs/contract/applications';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { operatorAuditStatus } from '@evcs/domain/enums';
import { maskPhone } from '@evcs/domain/masking';
import type { Scope } from '@evcs/domain/scope';
import { toIso } from '@evcs/domain/time';
import { type InferResult, sql } from 'kysely';
import { allOf, contains, equals, hasId } from '../../../platform/db/conditions.ts';
import type { Db } from '../../../platform/db/db.ts';
import type { Listing } from '../../../platform/db/paging.ts';
import { ifKnown } from '../../../platform/if-known.ts';
import { notFound } from '../../../platform/refusal.ts';

/** An applicant has no stations yet, and so lies in no region. */
const selectApplications = (db: Db, scope: Scope) =>
  db
    .selectFrom('operatorApplications as application')
    .innerJoin('accounts', 'accounts.id', 'application.accountId')
    .leftJoin('operators', 'operators.id', 'application.operatorId')
    .selectAll('application')
    .select([
      'accounts.username',
      'accounts.displayName as applicant',
      'accounts.phone',
      'operators.name as existingName',
      'operators.creditCode as existingCreditCode',
      // Those that wait, the oldest first, and then the others, the newest first.
      sql<number>`case when application.audit_status = 0 then application.id - 2147483647
        else -application.id end`.as('turn'),
    ])
    .where(sql.lit(scope.kind === 'everything'));

export type ApplicationRow = InferResult<ReturnType<typeof selectApplications>>[number];

const maskNumbers = (text: string): string =>
  text.normalize('NFKC').replaceAll(/\d(?:[\s-]?\d){6,}/g, maskPhone);

const presentApplication = (row: ApplicationRow): Application => ({
  id: String(row.id),
  operatorId: row.operatorId,
  name: row.name,
  type: row.type,
  creditCode: row.creditCode,
  linkMode: row.linkMode,
  contact: maskNumbers(row.contact),
  username: row.username,
  applicant: row.applicant,
  phone: ifKnown(row.phone, maskPhone),
  auditStatus: row.auditStatus,
  reason: row.reason,
  existing:
    row.auditStatus === operatorAuditStatus.code.pending && row.existingName !== null
      ? { name: row.existingName, creditCode: row.existingCreditCode }
      : null,
  createdAt: toIso(row.createdAt),
  reviewedAt: ifKnown(row.reviewedAt, toIso),
});

export const applicationListing = (
  db: Db,
  scope: Scope,
  { q, auditStatus }: ParsedInputOf<typeof listApplications>,
): Listing<ApplicationRow, Application, 'auditStatus' | 'createdAt' | 'name'> => ({
  rows: selectApplications(db, scope).where(
    allOf(
      contains(['application.name', 'application.operatorId', 'accounts.username'], q),
      equals('application.auditStatus', auditStatus),
    ),
  ),
  sorts: { auditStatus: 'turn', createdAt: 'createdAt', name: 'name' },
  defaultSort: 'auditStatus',
  tieBreaker: 'id',
  present: presentApplication,
});

export const findApplication = (db: Db, scope: Scope, id: string): Promise<ApplicationRow> =>
  selectApplications(db, scope)
    .where(hasId('application.id', id))
    .executeTakeFirstOrThrow(notFound);
