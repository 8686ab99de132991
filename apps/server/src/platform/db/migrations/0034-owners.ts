const ownOrders = (table: string) => /* sql */ `
alter table ${table} add owner_id text;
update ${table} orders set owner_id = stations.details ->> 'ownerId' from stations
where stations.id = orders.station_id and stations.details ->> 'ownerId' <> stations.operator_id;`;

export const owners = /* sql */ `
-- The company that runs a station, as one operator describes it. Its code is what stations name it by.
create table owners (
  id integer primary key generated always as identity,
  operator_id text not null references operators,
  code text not null,
  name text,
  credit_code text,
  unique (code, operator_id)
);

-- The owner that an order's station had on its day. Null where that is the operator itself, or is not known.
${ownOrders('open_orders')}
${ownOrders('booked_orders')}
create index on booked_orders (owner_id, ended_at) where owner_id is not null;
drop view orders;
execute format('create view orders as select %1$s from open_orders union all select %1$s from booked_orders', (
  select string_agg(quote_ident(attname), ', ' order by attnum) from pg_attribute
  where attrelid = 'booked_orders'::regclass and attnum > 0 and not attisdropped));
`;
