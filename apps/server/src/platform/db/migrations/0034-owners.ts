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
  -- What a person typed comes before what a feed or a file stated.
  stated_name text,
  typed_name text,
  name text generated always as (coalesce(typed_name, stated_name)) stored,
  stated_credit_code text,
  typed_credit_code text,
  credit_code text generated always as (coalesce(typed_credit_code, stated_credit_code)) stored,
  version integer not null default 1,
  unique (code, operator_id)
);
create trigger next_version before update on owners for each row
when (coalesce(old.typed_name, old.stated_name) is distinct from coalesce(new.typed_name, new.stated_name)
  or coalesce(old.typed_credit_code, old.stated_credit_code) is distinct from coalesce(new.typed_credit_code, new.stated_credit_code))
execute function next_version();

-- A file gave an owner's name in place of a code.
insert into owners (operator_id, code, stated_name)
select operator_id, code, case when code !~ '^[0-9A-Za-z_-]+$' then code end
from (select distinct operator_id, coalesce(details ->> 'ownerId', operator_id) as code from stations) named
order by operator_id, code;

-- Each tariff that a station has been sent with. A day's tariff is the newest row that had begun by that day.
create table station_tariffs (
  id integer primary key generated always as identity,
  station_id integer not null references stations,
  since date not null,
  received_at timestamptz not null,
  periods jsonb not null
);
create index on station_tariffs (station_id, id);

-- The owner that an order's station had on its day. Null where that is the operator itself, or is not known.
${ownOrders('open_orders')}
${ownOrders('booked_orders')}
create index on booked_orders (owner_id, ended_at) where owner_id is not null;
drop view orders;
execute format('create view orders as select %1$s from open_orders union all select %1$s from booked_orders', (
  select string_agg(quote_ident(attname), ', ' order by attnum) from pg_attribute
  where attrelid = 'booked_orders'::regclass and attnum > 0 and not attisdropped));
`;
