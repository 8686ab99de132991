/**
 * Turns orders into entries: rows that have an hour, the dimensions and the measures. Booking, rebuilding and
 * checking all sum these. Each function takes the name of a relation of orders that also has a `sign` of 1 or -1.
 */
import { bands } from '@evcs/domain/bands';
import { snakeCase } from '../../../platform/db/bulk.ts';
import { atEnd, measureNames, overTime, secondsSql } from '../measures.ts';
import { orderDimensions, type Rollup } from './rollups.ts';

const dimensions = orderDimensions.map(snakeCase).join();
const measures = measureNames.map(snakeCase);

const signed = (values: Record<string, string>, factor = 'sign') =>
  Object.entries(values)
    .map(([name, value]) => `coalesce(${factor} * ${value}, 0) as ${snakeCase(name)}`)
    .join();

/** Shanghai's wall clock at an hour that is counted from 1970. */
const wallClock = (hour: string) => `timestamp '1970-01-01 08:00' + ${hour} * interval '1 hour'`;
const epoch = (time: string) => `floor(date_part('epoch', ${time}))::bigint`;

/** The energy up to each hour's end is rounded down, so the parts add up to the order's to the Wh. */
const whInHour = `case when length > 0 then energy_wh * until / length - energy_wh * since / length when hour = last_hour then energy_wh end`;

/** An entry for each hour that an order lasted. */
export const hourEntries = (orders: string): string => `
  select ${wallClock('hour')} as starts_at, ${dimensions},
    ${signed(atEnd, 'sign * (hour = last_hour)::integer')}, ${signed(overTime('(until - since)', whInHour))}
  from ${orders},
    lateral (select ${epoch('started_at')} as start, ${secondsSql} as length, ${epoch('ended_at')} / 3600 as last_hour offset 0) span,
    generate_series(start / 3600, last_hour) hour,
    lateral (
      select least(greatest(hour * 3600 - start, 0), length) as since,
        case when hour = last_hour then length else least(hour * 3600 + 3600 - start, length) end as until
    ) part`;

/** A band's money is that of the order if it lies wholly in the band, and else that of its periods there. */
const moneyInBand = (
  column: string,
  field: string,
) => `case when band_wh = all_wh then whole.${column} else (
  select case when bool_and(period ? '${field}') then sum((period ->> '${field}')::bigint)::bigint end
  from jsonb_array_elements(periods) period where period ->> 'band' = band) end`;

/** An entry for each band in which an order has energy, in the hour of the order's end. */
export const bandEntries = (orders: string): string => `
  select ${wallClock(`(${epoch('ended_at')} / 3600)`)} as starts_at, ${dimensions}, band,
    ${signed({ ...atEnd, ...overTime('0', '0') })}
  from (
    select sign, ${dimensions}, band, ended_at, ended_at as started_at, band_wh as energy_wh, jsonb_build_object(band, band_wh) as bands,
      electricity as electricity_fen, service as service_fen,
      case when band_wh = all_wh then whole.total_fen else electricity + service end as total_fen,
      0 as refund_fen, connector_id, counts_without_connector, is_unrated
    from ${orders} whole, unnest('{${bands.join()}}'::text[]) band,
      lateral (select (bands ->> band)::bigint as band_wh, ${bands.map((band) => `(bands ->> '${band}')::bigint`).join(' + ')} as all_wh) energy,
      lateral (
        select ${moneyInBand('electricity_fen', 'electricityFen')} as electricity, ${moneyInBand('service_fen', 'serviceFen')} as service offset 0
      ) money
    where bands is not null and band_wh > 0
  ) parts`;

export const entriesOf = ({ table }: Rollup) =>
  table === 'bandUsage' ? 'band_entries' : 'hour_entries';

/** Both kinds of entries as common table expressions. One that a statement does not use costs nothing. */
export const withEntries = (orders: string, where = 'true'): string => `
  hour_entries as (select * from (${hourEntries(orders)}) entries where ${where}),
  band_entries as (select * from (${bandEntries(orders)}) entries where ${where})`;

const startOfGrain = `case grain when 'profile'
  then date_trunc('month', starts_at) + (date_part('isodow', starts_at) > 5)::integer * interval '1 day' + starts_at::time
  else date_trunc(grain, starts_at) end`;

export const keyOf = (rollup: Rollup): string =>
  `grain, starts_at, ${rollup.dimensions.map(snakeCase).join()}`;
export const measureColumns = measures.join();

/** The rows that the entries give a roll-up. */
export function rowsOf(rollup: Rollup): string {
  const columns = rollup.dimensions.map(snakeCase).join();
  return `select grain, ${startOfGrain} as starts_at, ${columns}, ${measures.map((name) => `sum(${name}) as ${name}`).join()}
    from ${entriesOf(rollup)}, unnest('{${rollup.grains.join()}}'::text[]) grain group by 1, 2, ${columns}`;
}

/** Adds the entries to roll-ups, as common table expressions. */
export const addingTo = (some: readonly Rollup[]): string =>
  some
    .map(
      (rollup) => `add_to_${snakeCase(rollup.table)} as (
        insert into ${snakeCase(rollup.table)} as stored (${keyOf(rollup)}, ${measureColumns}) ${rowsOf(rollup)}
        on conflict (${keyOf(rollup)}) do update
        set ${measures.map((name) => `${name} = stored.${name} + excluded.${name}`).join()})`,
    )
    .join();
