import { stationStatus } from '@evcs/domain/enums';
import { assetKinds } from '@evcs/domain/register';
import { type RawBuilder, sql } from 'kysely';
import { isAnyOf } from '../../../platform/db/bulk.ts';
import type { Db, Tx } from '../../../platform/db/db.ts';
import { jobKind } from '../../../platform/jobs/job-kind.ts';
import { scrapped } from '../history/periods.ts';

const { underConstruction, closed } = stationStatus.code;

/** Only words the reason. The views decide whether an asset is in service. */
const ownReason = sql`case when own.removed_on is not null then 'removed' when own.retired_on is not null then 'retired'
  else case own.reported_status when ${sql.lit(underConstruction)} then 'building'
    when ${sql.lit(closed)} then 'closed' when ${sql.lit(scrapped)} then 'scrapped' end end`;

const stateOf = (isInService: RawBuilder<unknown>, parentState: RawBuilder<unknown>) =>
  sql`case when ${isInService} then 'inService' else coalesce(${ownReason}, nullif(${parentState}, 'inService'), 'notYet') end`;

/** With `exists`, the planner would work out every asset's service to answer for a few hundred. */
const servesOn = (day: string, spans: RawBuilder<unknown>) =>
  sql`(select true from ${spans} and since <= ${day}::date and until > ${day}::date limit 1)`;

/**
 * Stores today's state of these stations and their equipment, and the stations' counts, so that lists
 * can filter and sort by them. A station that is not in service counts the equipment that it would have in
 * service, and a removed one keeps the counts that it had. A pile without a power counts its connectors'.
 */
export async function refreshService(
  tx: Tx,
  stationIds: ReadonlySet<number>,
  today: string,
): Promise<void> {
  if (stationIds.size === 0) return;
  const levels = [
    [
      'stations',
      'id',
      stateOf(servesOn(today, sql`station_service where station_id = own.id`), sql`null`),
    ],
    [
      'piles',
      'stationId',
      stateOf(
        servesOn(today, sql`pile_service where pile_id = own.id`),
        sql`(select service from stations where id = own.station_id)`,
      ),
    ],
  ] as const;
  for (const [table, key, state] of levels) {
    await sql`
      update ${sql.table(table)} stored set service = fresh.service
      from (select id, ${state} as service from ${sql.table(table)} own where ${isAnyOf(key, stationIds)} offset 0) fresh
      where stored.id = fresh.id and stored.service <> fresh.service`.execute(tx);
  }
  await sql`
    update connectors stored set service = fresh.service, serving_since = fresh.since
    from (
      select own.id, stretch.since,
        ${stateOf(sql`stretch.since is not null`, sql`(select service from piles where id = own.pile_id)`)} as service
      from connectors own left join lateral (
        select lower(days) as since from unnest((
          select range_agg(daterange(since, until)) from connector_service where connector_id = own.id
        )) days where days @> ${today}::date
      ) stretch on true
      where ${isAnyOf('own.stationId', stationIds)} offset 0
    ) fresh
    where stored.id = fresh.id and (stored.service, stored.serving_since) is distinct from (fresh.service, fresh.since)`.execute(
    tx,
  );

  const isCounted = sql`piles.service = stations.service`;
  await sql`
    update stations set (listed_piles, pile_count, connector_count, rated_w) = (
      select listed, case when listed > 0 then counted else coalesce(declared_piles, case when ever > 0 then 0 end) end,
        connectors, watts
      from (
        select count(*) as ever, count(*) filter (where ${isCounted}) as counted,
          count(*) filter (where piles.retired_on is null and piles.removed_on is null
            and (piles.service <> 'notYet' or ${isCounted})) as listed,
          nullif(sum(own.connectors) filter (where ${isCounted}), 0) as connectors,
          sum(coalesce(piles.rated_w, own.rated_w)) filter (where ${isCounted}) as watts
        from piles, lateral (
          select count(*) as connectors, sum(rated_w) as rated_w
          from connectors where pile_id = piles.id and connectors.service = piles.service
        ) own
        where piles.station_id = stations.id
      ) counts
    ) where ${isAnyOf('id', stationIds)} and removed_on is null`.execute(tx);
}

export const startServiceJob = jobKind({
  name: 'start-service',
  label: { zh: '更新到期投运的设施', en: 'Put assets in service on their date' },
  timeoutSeconds: 600,
  retries: 2,
  schedule: '1 * * * *',
});

/** The stations at which something has reached its in-service date since its state was stored. */
export async function findDueStations(db: Db, today: string) {
  const due = assetKinds.map(
    (kind) => sql`
      select operator_id, ${sql.ref(kind === 'stations' ? 'id' : 'stationId')} as station_id from ${sql.table(kind)}
      where service = 'notYet' and in_service_on <= ${today}::date`,
  );
  const { rows } = await sql<{
    operatorId: string;
    stationId: number;
  }>`${sql.join(due, sql` union `)}`.execute(db);
  return Map.groupBy(rows, ({ operatorId }) => operatorId);
}
