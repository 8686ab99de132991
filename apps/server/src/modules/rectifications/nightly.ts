import { setImmediate } from 'node:timers/promises';
import type { Policy } from '@evcs/contract/policy';
import { siteKind } from '@evcs/domain/enums';
import { standardDemands } from '@evcs/domain/rectifications';
import { everything } from '@evcs/domain/scope';
import { addMonths, dayMs, dayOf, hourMs } from '@evcs/domain/time';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import { transact } from '../../platform/db/transact.ts';
import { jobKind } from '../../platform/jobs/job-kind.ts';
import { linkTo } from '../../platform/registry.ts';
import type { Services } from '../../platform/services.ts';
import { longOfflineListing, zeroEnergyListing } from '../availability/index.ts';
import { postNotice } from '../notices/index.ts';
import { hasFeedOn, isHeard, lastStatusAt } from '../operators/index.ts';
import { readPolicy } from '../policy/index.ts';
import { earlierNotice, maxSeverity, rulesFor, sameSubject } from './draft.ts';
import { viewsOn } from './queries.ts';
import { tellOperator, tellSupervisors } from './tell.ts';

export const draftRectificationsJob = jobKind({
  name: 'draft-rectifications',
  label: { zh: '起草整改通知并督办逾期', en: 'Draft notices and chase the overdue' },
  timeoutSeconds: 3600,
  retries: 2,
  // This is after the availability of the day before has been measured.
  schedule: '30 4 * * *',
});

type NightServices = Pick<Services, 'db' | 'jobs' | 'province' | 'config' | 'now' | 'demo'>;
type NightlyCause = keyof typeof standardDemands;
type Sql = RawBuilder<unknown>;

interface Night {
  services: NightServices;
  at: Date;
  policy: Policy<'rectification'>;
  operatorId: string;
}

const iso = (time: Sql) =>
  sql`to_char(${time} at time zone interval '8 hours', 'YYYY-MM-DD"T"HH24:MI:SS"+08:00"')`;
const hoursSince = (time: Sql, at: Date) =>
  sql`extract(epoch from ${at}::timestamptz - ${time}) / 3600`;
const connectorList = (since: Sql) =>
  sql`jsonb_agg(jsonb_build_object('id', id::text, 'code', code, 'status', status, 'since', ${iso(since)}) order by code)`;

function idleRows(listing: typeof longOfflineListing, { services, at, operatorId }: Night) {
  const viewer = { scope: everything, permissions: [], language: 'zh' as const };
  return listing({ ...services, viewer, now: () => at }, { operatorId, page: 1, pageSize: 1 }).rows;
}

function byStation(idle: Sql, at: Date, weight: number): Sql {
  const hours = hoursSince(
    sql`greatest(since, judged_from::timestamp at time zone interval '8 hours')`,
    at,
  );
  return sql`
    select station_id, ${connectorList(sql`since`)} as connectors, sum(${hours}) * ${sql.lit(weight)} as lost_hours,
      jsonb_build_object('days', floor(max(${hours}) / 24)) as facts
    from ${idle} group by station_id`;
}

/** Each gives one row for each subject: its `station_id`, `connectors`, `lost_hours` and the `facts` of its evidence. */
const causes: Record<NightlyCause, (night: Night) => Sql> = {
  longOffline: (night) => byStation(sql`${idleRows(longOfflineListing, night)} idle`, night.at, 1),

  // A connector that stands unused may be in good order, so its hours weigh less.
  zeroEnergy: (night) =>
    byStation(
      sql`${idleRows(zeroEnergyListing, night)} idle
        where id not in (select id from ${idleRows(longOfflineListing, night)} offline)
          -- A silent operator has no list of long-offline connectors, so its open notices stand in for it.
          and id not in (
            select (named ->> 'id')::integer from rectifications, jsonb_array_elements(connectors) named
            where operator_id = ${night.operatorId} and cause = 'longOffline' and ended_at is null
              and not ${isHeard('rectifications.operatorId', night.at)})`,
      night.at,
      0.25,
    ),

  lowAvailability({ at, policy, operatorId }) {
    const first = addMonths(`${dayOf(at).slice(0, 7)}-01`, -1);
    const month = first.slice(0, 7);
    return sql`
      select low.station_id, serving.connectors, (known - up) / 3600 * 0.5 as lost_hours,
        jsonb_build_object('month', ${month}::text, 'availability', trunc(up / known, 4)) as facts
      from (
        select station_id, sum(known_seconds)::numeric as known, sum(up_seconds)::numeric as up
        from monthly_availability_sums where month = ${first}::date and operator_id = ${operatorId} group by 1
      ) low, lateral (
        select ${connectorList(sql`null::timestamptz`)} as connectors
        from connectors left join connector_states on connector_id = connectors.id
        where connectors.station_id = low.station_id and service = 'inService'
      ) serving
      where up * 100 < known * ${policy.lowAvailabilityPercent}::numeric and serving.connectors is not null
        -- A past month cannot be mended, so it is the cause of one notice only.
        and not exists (select from ${sameSubject(operatorId, 'lowAvailability', sql`low.station_id`)}
          and same.status = 'closed' and same.evidence ->> 'month' = ${month})`;
  },

  // The platform itself refuses a frozen operator's messages.
  silentFeed: ({ at, policy, operatorId }) => sql`
    select null::integer as station_id, '[]'::jsonb as connectors,
      ${hoursSince(sql`since`, at)} * (select count(*) from connectors where operator_id = ${operatorId} and service = 'inService') as lost_hours,
      jsonb_build_object('days', floor(${hoursSince(sql`since`, at)} / 24), 'silentSince', ${iso(sql`since`)}) as facts
    from (
      select coalesce(greatest(${lastStatusAt}, access_on_at), created_at) as since
      from operators where id = ${operatorId} and ${hasFeedOn} and not frozen
    ) heard where since <= ${new Date(at.getTime() - policy.silentHours * hourMs)}`,
};

const json = (value: object) => sql`${JSON.stringify(value)}::text::jsonb`;

/**
 * Brings one operator's nightly drafts of one cause into step with what is found. It is one statement, which
 * takes no operator's lock and brings no row into the server's memory.
 */
async function draftCause(night: Night, cause: NightlyCause): Promise<void> {
  const { services, at, policy, operatorId } = night;
  const subject = sameSubject(operatorId, cause, sql`found.station_id`);
  const isNightly = sql`drafts.operator_id = ${operatorId} and drafts.cause = ${cause}
    and drafts.status = 'draft' and drafts.drafted_by is null`;
  // An operator's silence does not show that its connectors are back.
  const canHaveEnded = cause === 'longOffline' ? isHeard('drafts.operatorId', at) : sql`true`;
  const noFacts = { days: null, month: null, availability: null, silentSince: null };
  const statement = sql`
    with found as materialized (
      select station_id, city_code, county_code, connectors,
        ${json(noFacts)} || facts || jsonb_build_object('connectors', jsonb_array_length(connectors), 'isMotorway', is_motorway) as evidence,
        case when is_motorway then ${json(rulesFor(policy, cause, true))} else ${json(rulesFor(policy, cause, false))} end as rules,
        -- A driver on a motorway has nowhere else to go.
        least(lost_hours * case when is_motorway then 10 else 1 end, ${sql.lit(maxSeverity - 1)})::integer as severity
      from (${causes[cause](night)}) caused left join stations on stations.id = station_id,
        lateral (select coalesce(site_kind = ${siteKind.code.motorway}, false) as is_motorway) site
    ), ended as (
      delete from rectifications drafts where ${isNightly} and ${canHaveEnded}
        and coalesce(drafts.station_id, 0) not in (select coalesce(station_id, 0) from found)
    )
    insert into rectifications as drafts (cause, operator_id, station_id, city_code, county_code, demand, connectors, evidence,
      rules, severity, relapse_of, drafted_at)
    select ${cause}, ${operatorId}, station_id, city_code, county_code, ${json(standardDemands[cause])}, connectors, evidence,
      rules, severity, ${earlierNotice(subject, policy, at)}, ${at}
    from found
    -- One seek for each subject keeps the time linear, even while the table's statistics are stale.
    where (select true from ${subject} and case
      when same.ended_at is not null
        then same.status = 'withdrawn' and same.ended_at > ${new Date(at.getTime() - policy.withdrawnDays * dayMs)}
      else same.status <> 'draft' or same.drafted_by is not null
        or (same.connectors, same.evidence, same.rules) = (found.connectors, found.evidence, found.rules)
      end limit 1) is null
    on conflict (operator_id, cause, coalesce(station_id, 0)) where ended_at is null
    do update set connectors = excluded.connectors, evidence = excluded.evidence, rules = excluded.rules,
      severity = excluded.severity, version = drafts.version + 1
    where ${isNightly}`;
  await transact(services.db, (tx) => statement.execute(tx));
}

/** An open notice goes with its station, so that the city that can act on it sees it. */
const followStations = (db: Db, operatorId: string) =>
  sql`
    update rectifications set city_code = stations.city_code, county_code = stations.county_code
    from stations where stations.id = station_id and rectifications.operator_id = ${operatorId} and ended_at is null
      and (rectifications.city_code, rectifications.county_code) is distinct from (stations.city_code, stations.county_code)`.execute(
    db,
  );

const announceDrafts = (db: Db, at: Date, afterId: number) =>
  transact(db, async (tx) => {
    const cities = await tx
      .selectFrom('rectifications')
      .select([
        'cityCode',
        sql<string>`min(operator_id)`.as('operatorId'),
        sql<number>`count(*)`.as('count'),
      ])
      .where('id', '>', afterId)
      .where('status', '=', 'draft')
      .where('draftedBy', 'is', null)
      .groupBy('cityCode')
      .execute();
    for (const { cityCode, operatorId, count } of cities) {
      await postNotice(tx, {
        // Naming an operator and no region keeps it from the cities.
        ...(cityCode ? { cityCode, isLocal: true } : { operatorId }),
        audience: 'government',
        permission: 'rectification:issue',
        kind: 'supervision',
        title: { zh: `新增 ${count} 份整改通知待下发`, en: `New draft notices to issue: ${count}` },
        body: {
          zh: '平台已根据运行数据起草，请核对后下发。',
          en: 'The platform drafted them from its figures. Check them, and issue them.',
        },
        link: linkTo('rectificationList', { status: 'draft' }),
        postedAt: at,
      });
    }
  });

const batchSize = 100;

/** Tells of one batch of overdue notices, and gives its size. The level is stored with the message, so each is told once. */
const escalate = ({ db, jobs }: NightServices, at: Date, level: 1 | 2) =>
  transact(db, async (tx) => {
    const today = dayOf(at);
    const { overdue, toReply } = viewsOn(today);
    const notices = await tx
      .selectFrom('rectifications')
      .selectAll()
      .where(sql<boolean>`${overdue} and ${toReply} and escalation = ${level - 1}`)
      .$if(level === 2, (late) =>
        late.where(sql<boolean>`due_on + (rules ->> 'escalationDays')::integer < ${today}::date`),
      )
      .orderBy('id')
      .limit(batchSize)
      .forNoKeyUpdate()
      .execute();
    for (const notice of notices) {
      await tx
        .updateTable('rectifications')
        .set({ escalation: level })
        .where('id', '=', notice.id)
        .execute();
      if (level === 1) {
        const news = { title: { zh: '整改已逾期', en: 'Notice overdue' }, at };
        await tellSupervisors(tx, notice, news, 'city');
        await tellOperator(tx, jobs, notice, news);
      } else {
        const days = notice.rules.escalationDays;
        const title = {
          zh: `整改逾期超过 ${days} 天`,
          en: `Notice overdue by more than ${days} days`,
        };
        await tellSupervisors(tx, notice, { title, at }, 'province');
      }
    }
    return notices.length;
  });

export async function noteDrafting(
  db: Db,
  times: { askedAt: Date | null; finishedAt?: Date },
): Promise<void> {
  await db
    .insertInto('rectificationDrafting')
    .values(times)
    .onConflict((row) => row.column('isOnly').doUpdateSet(times))
    .execute();
}

export async function draftRectifications(
  services: NightServices,
  signal: AbortSignal,
): Promise<void> {
  const { db, now } = services;
  const at = now();
  const policy = await readPolicy(db, 'rectification');
  const newest = await db
    .selectFrom('rectifications')
    .select('id')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  for (const { id: operatorId } of await db.selectFrom('operators').select('id').execute()) {
    await followStations(db, operatorId);
    for (const cause of ['longOffline', 'zeroEnergy', 'lowAvailability', 'silentFeed'] as const) {
      await setImmediate(undefined, { signal });
      await draftCause({ services, at, policy, operatorId }, cause);
    }
  }
  await announceDrafts(db, at, newest?.id ?? 0);
  for (const level of [1, 2] as const) {
    while ((await escalate(services, at, level)) > 0) await setImmediate(undefined, { signal });
  }
  await noteDrafting(db, { askedAt: null, finishedAt: now() });
}
