import { dialectOf, dialects } from '@evcs/cec102';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { Link, LinkSummary, listLinks } from '@evcs/contract/links';
import { feedPortOffset } from '@evcs/domain/audiences';
import { operatorAuditStatus } from '@evcs/domain/enums';
import type { Scope } from '@evcs/domain/scope';
import { toIso } from '@evcs/domain/time';
import { type InferResult, sql } from 'kysely';
import { allOf, contains, equals } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { notFound } from '../../platform/refusal.ts';
import type { Services } from '../../platform/services.ts';
import { operatorInScope, presentStanding, readChecklist } from '../operators/index.ts';

const urlStatus = sql<LinkSummary['urlStatus']>`
  case when base_url is null then 'none' when urls_approved then 'approved' else 'pending' end`;

const keysAt = (direction: string) => sql<Date | null>`(select created_at from operator_keys
  where operator_id = operators.id and direction = ${direction} and expires_at is null)`;

const lastSuccess = (direction: string) => sql<Date | null>`(select max(last_success_at)
  from feed_counters where operator_id = operators.id and direction = ${direction})`;

const selectLinks = (db: Db, scope: Scope) =>
  db
    .selectFrom('operators')
    .selectAll('operators')
    .select([
      urlStatus.as('urlStatus'),
      keysAt('inbound').as('inboundKeysAt'),
      keysAt('outbound').as('outboundKeysAt'),
      lastSuccess('inbound').as('lastInboundAt'),
      lastSuccess('outbound').as('lastOutboundAt'),
    ])
    .where(operatorInScope(scope));

type LinkRow = InferResult<ReturnType<typeof selectLinks>>[number];

const presentSummary = (row: LinkRow): LinkSummary => ({
  ...presentStanding(row),
  baseUrl: row.baseUrl,
  tokenUrl: row.tokenUrl,
  urlStatus: row.urlStatus,
  inboundKeysAt: ifKnown(row.inboundKeysAt, toIso),
  outboundKeysAt: ifKnown(row.outboundKeysAt, toIso),
  lastInboundAt: ifKnown(row.lastInboundAt, toIso),
  lastOutboundAt: ifKnown(row.lastOutboundAt, toIso),
});

export const linkListing = (
  db: Db,
  scope: Scope,
  filters: ParsedInputOf<typeof listLinks>,
): Listing<LinkRow, LinkSummary, 'name' | 'operatorId' | 'lastInboundAt' | 'lastOutboundAt'> => ({
  rows: selectLinks(db, scope).where(
    allOf(
      contains(['operators.name', 'operators.id', 'baseUrl'], filters.q),
      equals('accessStatus', filters.accessStatus),
      equals('linkMode', filters.linkMode),
      filters.urlStatus && sql`${urlStatus} = ${filters.urlStatus}`,
      filters.waiting && sql`live_requested_at is not null`,
    ),
  ),
  sorts: {
    name: 'name',
    operatorId: 'id',
    lastInboundAt: 'lastInboundAt',
    lastOutboundAt: 'lastOutboundAt',
  },
  defaultSort: 'operatorId',
  tieBreaker: 'id',
  present: presentSummary,
});

export async function findLink(
  { db, config, now }: Services,
  scope: Scope,
  id: string,
): Promise<Link> {
  const row = await selectLinks(db, scope)
    .select(
      sql<Date | null>`(select max(expires_at) from operator_keys
        where operator_id = operators.id and expires_at > ${now()})`.as('oldKeysUntil'),
    )
    .where('operators.id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  const application = await db
    .selectFrom('operatorApplications')
    .select(['createdAt', 'reviewedAt'])
    .where('operatorId', '=', id)
    .where('auditStatus', '=', operatorAuditStatus.code.approved)
    .orderBy('id')
    .executeTakeFirst();
  return {
    ...presentSummary(row),
    platformId: config.EVCS_PLATFORM_ID,
    feedUrl: config.EVCS_FEED_URL ?? null,
    feedPort: config.EVCS_PORT + feedPortOffset,
    oldKeysUntil: ifKnown(row.oldKeysUntil, toIso),
    options: {
      lowerCaseSignature: false,
      uncheckedReplySignature: false,
      supervisePrefix: false,
      freshnessSeconds: null,
      dialect: 'standard',
      ...row.linkOptions,
    },
    dialects: Object.entries(dialects).map(([value, { label }]) => ({ value, label })),
    checklist: await readChecklist(db, id, dialectOf(row.linkOptions.dialect)),
    application: application
      ? {
          createdAt: toIso(application.createdAt),
          reviewedAt: ifKnown(application.reviewedAt, toIso),
        }
      : null,
  };
}
