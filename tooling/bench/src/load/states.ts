import { historyDays } from '../size.ts';
import { chance, roll } from './dice.ts';

const measuredDays = 90;
const loggedDays = 30;

export const states = /* sql */ `
insert into status_spells (operator_id, started_at, last_seen_at)
select id, current_date - ${historyDays}, now() from operators;

insert into connector_states (connector_id, status, since, reported_at, seen_at)
select id, status, since, since, since from connectors,
  lateral (select ${chance('id', 'state')} as luck) thrown,
  lateral (
    select case when luck < 0.06 then 3 when luck < 0.08 then 2 when luck < 0.13 then 0 when luck < 0.145 then 255 else 1 end as status
  ) state,
  lateral (
    select now() - interval '5 minutes' - ${chance('id', 'since')} * case status
      when 0 then interval '20 days' when 255 then interval '5 days' else interval '1 hour' end as since
  ) changed;
`;

export const availability = /* sql */ `
insert into station_availability (day, station_id, total_seconds, known_seconds, up_seconds,
  city_code, county_code, station_type, site_kind)
select day, id, connector_count * seconds, connector_count * seconds,
  connector_count * seconds * (1 - ${chance('id * 1000 + n', 'down')} ^ 15), city_code, county_code, type, site_kind
from bench.days, stations where day > current_date - ${measuredDays} order by day, id;
`;

export const pulledTotals = /* sql */ `
insert into pulled_station_totals (day, station_id, operator_id, energy_wh, pulled_at)
select starts_at, station_id, operator_id, sum(energy_wh) + (${roll('station_id', 'pulled', 50)} = 1)::int * 5000, now()
from station_usage where grain = 'day' and starts_at >= current_date - ${loggedDays} and starts_at < current_date
  and station_id is not null group by 1, 2, 3;
`;

/** Each recent charge began and ended with a change of status. */
export const stateLog = /* sql */ `
do $$ declare month date; begin
  for month in select distinct date_trunc('month', day) from bench.days where day >= current_date - ${loggedDays + 1} loop
    execute format('create table if not exists %I partition of connector_state_log for values from (%L) to (%L)',
      'connector_state_log_' || to_char(month, 'YYYY_MM'), month, month + interval '1 month');
  end loop;
end $$;
insert into connector_state_log (connector_id, status, at)
select connector_id, change.status, at from booked_orders join connector_states using (connector_id),
  lateral (values (3, started_at), (1, ended_at)) change (status, at)
where ended_at >= current_date - ${loggedDays} and ended_at < since
union all select connector_id, status, since from connector_states order by at;
`;
