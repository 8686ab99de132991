import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type {
  listRectifications,
  NoticeView,
  Rectification,
  RectificationDetail,
} from '@evcs/contract/rectifications';
import { noticeCauseLabels, noticeStatusLabels } from '@evcs/domain/rectifications';
import type { Scope } from '@evcs/domain/scope';
import type { Language } from '@evcs/domain/text';
import { addDays, dayOf, toIso } from '@evcs/domain/time';
import { type RawBuilder, sql, type SqlBool } from 'kysely';
import {
  allOf,
  contains,
  equals,
  hasId,
  inScope,
  instantWithin,
  type Where,
} from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import type { Row } from '../../platform/db/tables.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { notFound } from '../../platform/refusal.ts';
import {
  type AttachmentHolder,
  detailOf,
  hitsPerKind,
  linkTo,
  type SearchKind,
} from '../../platform/registry.ts';
import { namedPlace, type Viewer } from '../../platform/viewer.ts';
import { readAttachments } from '../attachments/index.ts';
import { checkRepair } from './repair.ts';

/** Every read goes through this. An operator sees a notice only once it has been issued. */
export const isVisible = (scope: Scope, where?: Where) =>
  allOf(
    inScope('rectifications', scope, where),
    scope.kind === 'operator' ? sql`rectifications.number is not null` : undefined,
  );

const repliedInTime = sql`(rectifications.replied_at at time zone interval '8 hours')::date <= rectifications.due_on`;

/** The list's filter, the figures and the to-do list all count by these, so a figure equals its list. */
export function viewsOn(today: string): Record<NoticeView, RawBuilder<SqlBool>> {
  const status = sql`rectifications.status`;
  const open = sql<SqlBool>`${status} in ('issued', 'acknowledged', 'replied')`;
  return {
    issued: sql`${status} not in ('draft', 'withdrawn')`,
    open,
    toReply: sql`${status} in ('issued', 'acknowledged')`,
    overdue: sql`(${open} and rectifications.due_on < ${today}::date and (${repliedInTime}) is not true)`,
    extension: sql`(${open} and rectifications.extension = 'asked')`,
    onTime: sql`(${status} = 'closed' and ${repliedInTime})`,
    late: sql`(${status} = 'closed' and not ${repliedInTime})`,
    relapse: sql`(${status} not in ('draft', 'withdrawn') and rectifications.relapse_of is not null)`,
  };
}

function selectNotices(db: Db, scope: Scope, today: string, where?: Where) {
  const views = viewsOn(today);
  return db
    .selectFrom('rectifications')
    .innerJoin('operators', 'operators.id', 'rectifications.operatorId')
    .leftJoin('stations', 'stations.id', 'rectifications.stationId')
    .leftJoin('rectifications as earlier', 'earlier.id', 'rectifications.relapseOf')
    .selectAll('rectifications')
    .select([
      'operators.name as operatorName',
      'stations.name as stationName',
      'stations.address',
      'earlier.number as earlierNumber',
      sql<boolean>`${views.overdue}`.as('overdue'),
      sql<boolean>`${views.onTime}`.as('onTime'),
      sql<number>`case
        when ${views.overdue} then 5000000000 + (${today}::date - rectifications.due_on)
        when rectifications.status = 'replied' then 4000000000 + (${today}::date - rectifications.due_on)
        when ${views.open} then 3000000000 + (${today}::date - rectifications.due_on)
        when rectifications.status = 'draft' then 1500000000::bigint + rectifications.severity
        else rectifications.id end`.as('priority'),
    ])
    .where(isVisible(scope, where));
}

type NoticeRow = Row<'rectifications'> & {
  operatorName: string;
  stationName: string | null;
  earlierNumber: string | null;
  overdue: boolean;
  onTime: boolean;
  priority: number;
};

const linked = (id: number | null, name: string | null) =>
  id && name ? { id: String(id), name } : null;

export const outcomeOf = (
  { id, status, number, dueOn, rules }: Row<'rectifications'>,
  today: string,
) => ({
  id: String(id),
  status,
  number,
  dueOn: status === 'draft' ? addDays(today, rules.dueDays) : dueOn,
});

const present = (row: NoticeRow, language: Language, today: string): Rectification => ({
  ...outcomeOf(row, today),
  cause: row.cause,
  operatorId: row.operatorId,
  operatorName: row.operatorName,
  ...namedPlace(row, language),
  station: linked(row.stationId, row.stationName),
  demand: row.demand[language],
  evidence: row.evidence,
  overdue: row.overdue,
  onTime: row.status === 'closed' ? row.onTime : null,
  extension: row.extension,
  relapseOf: linked(row.relapseOf, row.earlierNumber),
  draftedAt: toIso(row.draftedAt),
  issuedAt: ifKnown(row.issuedAt, toIso),
  repliedAt: ifKnown(row.repliedAt, toIso),
  endedAt: ifKnown(row.endedAt, toIso),
});

/** Few keyboards have 〔〕, so any brackets find a number. */
const asNumber = (text: string | undefined) =>
  text?.replaceAll(/[[(（【［]/g, '〔').replaceAll(/[\])）】］]/g, '〕');

export function noticeListing(
  db: Db,
  { scope, language }: Viewer,
  filters: ParsedInputOf<typeof listRectifications>,
  now: Date,
): Listing<NoticeRow, Rectification, 'priority' | 'number' | 'dueOn' | 'issuedAt' | 'draftedAt'> {
  const today = dayOf(now);
  const { q } = filters;
  return {
    rows: selectNotices(db, scope, today, filters).where(
      allOf(
        q
          ? sql`(${contains(['rectifications.number'], asNumber(q))} or ${contains(['stations.name'], q)})`
          : undefined,
        equals('rectifications.status', filters.status),
        equals('rectifications.cause', filters.cause),
        filters.view && viewsOn(today)[filters.view],
        filters.station ? hasId('rectifications.stationId', filters.station) : undefined,
        filters.noCity && sql`rectifications.city_code is null`,
        instantWithin('rectifications.issuedAt', filters),
      ),
    ),
    // Numbers are given in the order of issue, and as text the 10,000th would sort before the 2,000th.
    sorts: {
      priority: 'priority',
      number: 'issuedAt',
      dueOn: 'dueOn',
      issuedAt: 'issuedAt',
      draftedAt: 'draftedAt',
    },
    defaultSort: '-priority',
    tieBreaker: 'id',
    present: (row) => present(row, language, today),
  };
}

export const findNotice = (db: Db, scope: Scope, id: string, now: Date) =>
  selectNotices(db, scope, dayOf(now))
    .where(hasId('rectifications.id', id))
    .executeTakeFirstOrThrow(notFound);

export async function readNotice(
  db: Db,
  viewer: Viewer,
  id: string,
  now: Date,
): Promise<RectificationDetail> {
  const row = await findNotice(db, viewer.scope, id, now);
  const events = await db
    .selectFrom('rectificationEvents')
    .selectAll()
    .where('rectificationId', '=', row.id)
    .orderBy('id')
    .execute();
  const filesOfNotice = await readAttachments(db, noticeHolder.kind, [row.id]);
  const filesOfReply = await readAttachments(
    db,
    replyHolder.kind,
    events.map((event) => event.id),
  );
  return {
    ...present(row, viewer.language, dayOf(now)),
    version: row.version,
    rules: row.rules,
    connectors: row.connectors,
    address: row.address,
    draftedBy: row.draftedBy,
    issuer: row.issuer,
    attachments: filesOfNotice(row.id),
    repair: row.endedAt ? row.repair : await checkRepair(db, row, now),
    events: events.map((event) => ({
      step: event.step,
      at: toIso(event.at),
      by: event.takenBy,
      text: event.text,
      dueOn: event.dueOn,
      attachments: filesOfReply(event.id),
    })),
  };
}

async function canSee(db: Db, { scope, permissions }: Viewer, which: RawBuilder<SqlBool>) {
  if (!permissions.includes('rectification:read')) return false;
  const found = db.selectFrom('rectifications').select('id').where(isVisible(scope)).where(which);
  return (await found.executeTakeFirst()) !== undefined;
}

export const noticeHolder: AttachmentHolder = {
  kind: 'rectification',
  attachWith: ['rectification:issue'],
  canSee: (db, viewer, id) => canSee(db, viewer, sql`id = ${id}`),
};

export const replyHolder: AttachmentHolder = {
  kind: 'rectificationReply',
  attachWith: ['rectification:reply'],
  canSee: (db, viewer, id) =>
    canSee(
      db,
      viewer,
      sql`id = (select rectification_id from rectification_events where id = ${id})`,
    ),
};

export const noticeSearch: SearchKind = {
  kind: 'rectification',
  name: { zh: '整改通知', en: 'Notices' },
  permission: 'rectification:read',
  async find(db, { scope, language }, text) {
    const rows = await db
      .selectFrom('rectifications')
      .leftJoin('stations', 'stations.id', 'rectifications.stationId')
      .select(['rectifications.id', 'number', 'cause', 'rectifications.status', 'stations.name'])
      .where(allOf(isVisible(scope), sql`number is not null`, contains(['number'], asNumber(text))))
      .orderBy('issuedAt', 'desc')
      .limit(hitsPerKind)
      .execute();
    return rows.map(({ id, number, cause, status, name }) => ({
      value: number ?? '',
      detail: detailOf(
        name,
        noticeCauseLabels[cause][language],
        noticeStatusLabels[status].label[language],
      ),
      links: [linkTo('rectification', { id: String(id) })],
    }));
  },
};

/** The open notices in a scope, for the to-do list to count. */
export const selectWaitingNotices = (
  db: Db,
  scope: Scope,
  which: 'draft' | 'issued' | 'acknowledged' | 'replied' | 'extension' | 'overdue',
  now: Date,
) =>
  db
    .selectFrom('rectifications')
    .select('id')
    .where('endedAt', 'is', null)
    .where(isVisible(scope))
    .where(
      which === 'extension' || which === 'overdue'
        ? viewsOn(dayOf(now))[which]
        : sql<SqlBool>`status = ${which}`,
    );
