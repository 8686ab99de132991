import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { listRectificationFigures, RectificationFigures } from '@evcs/contract/rectifications';
import { dayOf } from '@evcs/domain/time';
import { type RawBuilder, sql } from 'kysely';
import { allOf, equals, instantWithin, type Where } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { nameOfRegion, type Viewer } from '../../platform/viewer.ts';
import { isVisible, viewsOn } from './queries.ts';
import { valueLabels } from '@evcs/contract/labels';
import type { Scope } from '@evcs/domain/scope';

interface FiguresCall {
  db: Db;
  viewer: Viewer;
  input: Omit<ParsedInputOf<typeof listRectificationFigures>, 'page' | 'pageSize'>;
  now: () => Date;
}

const count = (which: RawBuilder<unknown>) => sql<number>`count(*) filter (where ${which})`;

export function selectFigures({ db, viewer, input, now }: FiguresCall) {
  const views = viewsOn(dayOf(now()));
  const isClosed = sql`rectifications.status = 'closed'`;
  return db
    .selectFrom('rectifications')
    .innerJoin('operators', 'operators.id', 'rectifications.operatorId')
    .where(
      allOf(
        isVisible(viewer.scope, input),
        views.issued,
        equals('cause', input.cause),
        instantWithin('issuedAt', input),
      ),
    )
    .select([
      count(views.issued).as('issued'),
      count(views.open).as('open'),
      count(views.overdue).as('overdue'),
      count(isClosed).as('closed'),
      count(views.onTime).as('onTime'),
      count(views.relapse).as('relapses'),
      sql<
        number | null
      >`round((percentile_cont(0.5) within group (order by extract(epoch from replied_at - issued_at) / 86400)
        filter (where ${isClosed}))::numeric, 1)::float8`.as('medianDays'),
    ]);
}

export function figuresListing(
  call: FiguresCall,
): Listing<
  RectificationFigures,
  RectificationFigures,
  Exclude<keyof RectificationFigures, 'key' | 'name'>
> {
  const { language } = call.viewer;
  const isByCity = call.input.by === 'city';
  const key = isByCity
    ? sql<string>`coalesce(rectifications.city_code, '')`
    : sql<string>`operators.id`;
  return {
    rows: selectFigures(call)
      .select([key.as('key'), sql<string>`min(operators.name)`.as('name')])
      .groupBy(key),
    sorts: {
      issued: 'issued',
      open: 'open',
      overdue: 'overdue',
      closed: 'closed',
      onTime: 'onTime',
      medianDays: 'medianDays',
      relapses: 'relapses',
    },
    defaultSort: '-overdue',
    tieBreaker: 'key',
    isSummed: true,
    present: (row) =>
      isByCity
        ? { ...row, name: row.key ? nameOfRegion(row.key, language) : valueLabels.noCity[language] }
        : row,
  };
}

/** Each city's or operator's figures, those with most overdue first, and their total. */
export async function readNoticeFigures(call: FiguresCall) {
  const { rows, present } = figuresListing(call);
  const groups = await rows.execute();
  return {
    groups: groups
      .map(present)
      .toSorted(
        (a, b) => b.overdue - a.overdue || b.issued - a.issued || a.key.localeCompare(b.key),
      ),
    totals: await selectFigures(call).executeTakeFirstOrThrow(),
  };
}

/** The overdue notices of each place or operator, whenever they were issued. */
export async function countOverdue(
  db: Db,
  scope: Scope,
  where: Where,
  by: 'city' | 'county' | 'operator',
  now: Date,
) {
  const column = ({ city: 'cityCode', county: 'countyCode', operator: 'operatorId' } as const)[by];
  const rows = await db
    .selectFrom('rectifications')
    .select([`${column} as key`, sql<number>`count(*)`.as('notices')])
    .where(allOf(isVisible(scope, where), viewsOn(dayOf(now)).overdue))
    .groupBy(column)
    .execute();
  return new Map(rows.flatMap(({ key, notices }) => (key ? [[key, notices]] : [])));
}
