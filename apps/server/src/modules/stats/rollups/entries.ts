/**
 * Turns orders into entries: rows that have an hour, the dimensions and the measures. Booking, rebuilding and
 * checking all sum these. Each function takes the name of a relation of orders that also has a `sign` of 1 or -1.
 */
import { bands } from '@evcs/domain/bands';
import { snakeCase } from '../../../platform/db/bulk.ts';
import { atEnd, measureNames, overTime, secondsSql } from '../measures.ts';
import { cityDimensions, hourColumns, orderDimensions, type Rollup } from './rollups.ts';

const dimensions = orderDimensions.map(snakeCase).join();
export const measuresOf = ({ measures = measureNames }: Pick<Rollup, 'measures'>) =>
  measures.map(snakeCase);
const sumsOf = (names: string[]) => names.map((name) => `sum(${name})::bigint as ${name}`).join();

const signed = (values: Record<string, string>, factor = 'sign') =>
  Object.entries(values)
    .map(([name, value]) => `coalesce(${factor} * ${value}, 0) as ${snakeCase(name)}`)
    .join();

/** Seconds since 1970 by Shanghai's wall clock, whose days then begin at multiples of 86,400. */
const clockOf = (time: string) => `(floor(date_part('epoch', ${time}))::bigint + 28800)`;
const startOfHour = (seconds: string) =>
  `timestamp '1970-01-01' + ${seconds} / 3600 * interval '1 hour'`;

/** The energy up to each step's end is rounded down, so the parts add up to the order's to the Wh. */
const whInStep = `case when length > 0 then energy_wh * until / length - energy_wh * since / length when is_last then energy_wh end`;

/** An entry for each hour or day that an order lasted. A day's entry lies in the last hour that it lasted on that day. */
export function timeEntries(orders: string, step: 'hour' | 'day'): string {
  const size = step === 'hour' ? 3600 : 86_400;
  return `
    select ${startOfHour(`least(step * ${size} + ${size - 1}, finish)`)} as starts_at, ${dimensions},
      ${signed(atEnd, 'sign * is_last::integer')}, ${signed(overTime('(until - since)', whInStep))}
    from ${orders},
      lateral (select ${clockOf('started_at')} as start, ${clockOf('ended_at')} as finish, ${secondsSql} as length offset 0) span,
      lateral (select generate_series(start / ${size}, finish / ${size}) as step) steps,
      lateral (select step = finish / ${size} as is_last) last,
      lateral (
        select least(greatest(step * ${size} - start, 0), length) as since,
          case when is_last then length else least((step + 1) * ${size} - start, length) end as until
      ) part`;
}

/** A band's money is that of the order if it lies wholly in the band, and else that of its periods there. */
const moneyInBand = (
  column: string,
  field: string,
) => `case when band_wh = all_wh then whole.${column} else (
  select case when bool_and(period ? '${field}') then sum((period ->> '${field}')::bigint)::bigint end
  from jsonb_array_elements(periods) period where period ->> 'band' = band) end`;

/** An entry for each band in which an order has energy, in the hour of the order's end. */
export const bandEntries = (orders: string): string => `
  select ${startOfHour(clockOf('ended_at'))} as starts_at, ${dimensions}, band,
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

/** Each kind of entries, as common table expressions. One that a statement does not use costs nothing. */
export const withEntries = (orders: string, where = 'true'): string => `
  hour_entries as (
    select starts_at, ${cityDimensions.map(snakeCase).join()}, ${sumsOf(measuresOf({}))} from (${timeEntries(orders, 'hour')}) entries
    where ${where} group by starts_at, ${cityDimensions.map(snakeCase).join()}),
  load_entries as (
    select starts_at, operator_id, city_code, spread_wh,
      ${hourColumns.map((name, hour) => `case when hour = ${hour} then spread_wh else 0 end as ${name}`).join()}
    from hour_entries, lateral (select date_part('hour', starts_at)::integer as hour offset 0) clock),
  day_entries as (select * from (${timeEntries(orders, 'day')}) entries where ${where}),
  band_entries as (select * from (${bandEntries(orders)}) entries where ${where})`;

const startOfGrain = `case grain when 'profile'
  then date_trunc('month', starts_at) + (date_part('isodow', starts_at) > 5)::integer * interval '1 day'
  else date_trunc(grain, starts_at) end`;

export const keyOf = (rollup: Rollup): string =>
  `grain, starts_at, ${rollup.dimensions.map(snakeCase).join()}`;

/** The rows that the entries give a roll-up. */
export function rowsOf(rollup: Rollup): string {
  const columns = rollup.dimensions.map(snakeCase).join();
  return `select grain, ${startOfGrain} as starts_at, ${columns}, ${sumsOf(measuresOf(rollup))}
    from ${rollup.entries}_entries, unnest('{${rollup.grains.join()}}'::text[]) grain group by 1, 2, ${columns}`;
}

/** Adds the entries to roll-ups, as common table expressions. */
export const addingTo = (some: readonly Rollup[]): string =>
  some
    .map(
      (rollup) => `add_to_${snakeCase(rollup.table)} as (
        insert into ${snakeCase(rollup.table)} as stored (${keyOf(rollup)}, ${measuresOf(rollup).join()}) ${rowsOf(rollup)}
        on conflict (${keyOf(rollup)}) do update
        set ${measuresOf(rollup)
          .map((name) => `${name} = stored.${name} + excluded.${name}`)
          .join()})`,
    )
    .join();
