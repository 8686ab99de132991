import {
  availabilityLabels,
  type Difference,
  type listReconciliation,
} from '@evcs/contract/availability';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { labels } from '@evcs/contract/labels';
import { formatKwh } from '@evcs/domain/energy';
import { sql } from 'kysely';
import { allOf, contains, dayWithin, inScope } from '../../platform/db/conditions.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { sheetOf } from '../../platform/export/sheet.ts';
import { ofAnyOperator, ratioOf, recentRange, type StatsContext } from '../stats/index.ts';

/** Operators send a station's total to a tenth of a kWh. */
const toleranceWh = 100;

interface Row extends Pick<
  Difference,
  'id' | 'day' | 'operatorId' | 'operatorName' | 'stations' | 'stationsDiffering'
> {
  stationId: number;
  stationName: string;
  pulledWh: number;
  differenceWh: number;
}

/** Only stations and days for which the operator gave a total are compared. */
export function reconciliationListing(
  { db, viewer, now }: StatsContext,
  filters: ParsedInputOf<typeof listReconciliation>,
): Listing<Row, Difference, 'day' | 'differenceKwh' | 'stationsDiffering'> {
  const range = recentRange(filters, 7, now());
  const byStation = filters.by === 'station';
  const difference = sql`(coalesce(booked.energy_wh, 0) - pulled.energy_wh)`;
  const rows = sql<Row>`(
    select pulled.day, pulled.operator_id, (select name from operators where id = pulled.operator_id) as operator_name,
      concat_ws('/', pulled.day, pulled.operator_id, min(pulled.station_id)) as id,
      min(pulled.station_id) as station_id, ${byStation ? sql`min(stations.name)` : sql`null`} as station_name, count(*) as stations,
      count(*) filter (where abs(${difference}) > ${toleranceWh}) as stations_differing,
      sum(pulled.energy_wh) as pulled_wh, sum(${difference}) as difference_wh
    from pulled_station_totals pulled
    left join stations on stations.id = pulled.station_id
    left join (
      select station_id, starts_at::date as day, sum(energy_wh)::bigint as energy_wh from station_usage usage
      where grain = 'day' and ${allOf(ofAnyOperator, dayWithin('startsAt', range), inScope('usage', viewer.scope, { operatorId: filters.operatorId }))}
      group by 1, 2
    ) booked on booked.station_id = pulled.station_id and booked.day = pulled.day
    where pulled.energy_wh is not null and ${allOf(
      dayWithin('pulled.day', range),
      inScope('stations', viewer.scope, filters),
      contains(['stations.name'], filters.q),
    )}
    group by pulled.day, pulled.operator_id ${byStation ? sql`, pulled.station_id` : sql``})`;
  const hasResult =
    filters.result && sql<boolean>`(stations_differing > 0) = ${filters.result === 'differs'}`;
  return {
    rows: db.selectFrom(rows.as('compared')).selectAll().where(allOf(hasResult)),
    sorts: { day: 'day', differenceKwh: 'differenceWh', stationsDiffering: 'stationsDiffering' },
    defaultSort: '-day',
    tieBreaker: 'id',
    isSummed: true,
    present: (row) => ({
      id: row.id,
      day: row.day,
      operatorId: row.operatorId,
      operatorName: row.operatorName,
      station: byStation ? { id: String(row.stationId), name: row.stationName } : null,
      stations: row.stations,
      stationsDiffering: row.stationsDiffering,
      pulledKwh: formatKwh(row.pulledWh),
      bookedKwh: formatKwh(row.pulledWh + row.differenceWh),
      differenceKwh: formatKwh(row.differenceWh),
      differenceShare: ratioOf(row.differenceWh, row.pulledWh),
    }),
  };
}

export const reconciliationSheet = sheetOf<Difference>(
  { zh: '电量对账', en: 'Reconciliation' },
  (column) => [
    column.text(labels.day, (row) => row.day),
    column.text(labels.operator, (row) => row.operatorName),
    column.text(labels.station, (row) => row.station?.name),
    column.count(availabilityLabels.stationsCompared, (row) => row.stations),
    column.count(availabilityLabels.stationsThatDiffer, (row) => row.stationsDiffering),
    column.kwh(availabilityLabels.operatorTotal, (row) => row.pulledKwh),
    column.kwh(availabilityLabels.bookedEnergy, (row) => row.bookedKwh),
    column.kwh({ zh: '差额', en: 'Difference' }, (row) => row.differenceKwh),
    column.percent({ zh: '差异率', en: 'Difference (%)' }, (row) => row.differenceShare),
  ],
);
