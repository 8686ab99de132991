const rollups = ['city', 'county', 'segment', 'station'];
const measures = ['band_orders', 'cusp_wh', 'peak_wh', 'flat_wh', 'valley_wh'];

export const bands = /* sql */ `
-- Wh by time of use: cusp, peak, flat and valley.
alter table open_orders add bands jsonb;
alter table booked_orders add bands jsonb;
drop view orders;
execute format('create view orders as select %1$s from open_orders union all select %1$s from booked_orders', (
  select string_agg(quote_ident(attname), ', ' order by attnum) from pg_attribute
  where attrelid = 'booked_orders'::regclass and attnum > 0 and not attisdropped));

${rollups
  .map(
    (name) =>
      `alter table ${name}_usage ${measures.map((measure) => `add ${measure} bigint not null default 0`).join(', ')};`,
  )
  .join('\n')}
`;
