import type { Size } from '../size.ts';
import { chance, padded, roll } from './dice.ts';

const loggedDays = 14;
const cause = `'{"zh": "生成的原因", "en": "A generated cause"}'::jsonb`;

export const feedCounters = /* sql */ `
insert into feed_counters (operator_id, day, direction, interface, received, refused, held, booked, last_success_at)
select operator_id, starts_at, 'inbound', interface, sum(orders) * each, sum(orders) / 100, 0, sum(orders) * (each = 1)::int,
  least(now(), starts_at + interval '1 day')
from city_usage, (
  values ('notification_charge_order_info', 1), ('notification_stationStatus', 4), ('notification_equip_charge_status', 30)
) mix (interface, each)
where grain = 'day' group by operator_id, starts_at, interface, each;
`;

/** A message for each recent bill, one in a hundred of them refused. */
export const messages = /* sql */ `
do $$ declare logged date; begin
  for logged in select day from bench.days where day >= current_date - ${loggedDays} loop
    execute format('create table if not exists %I partition of message_log_days for values from (%L) to (%L)',
      'message_log_days_' || to_char(logged, 'YYYYMMDD'), logged, logged + 1);
  end loop;
end $$;
insert into message_log (at, brief, direction, operator_id, verified, interface, result, ret, cause, duration_ms,
  address, order_no, connector_code, refs, request, reply)
select ended_at, false, 'inbound', operator_id, true, 'notification_charge_order_info',
  case when refused then 'refused' else 'accepted' end, refused::int * 4004, case when refused then ${cause} end,
  ${roll('id', 'duration', 40, 3)}, '192.0.2.1', order_no, connector_code, array[order_no, connector_code],
  json_build_object('StartChargeSeq', order_no, 'ConnectorID', connector_code, 'TotalPower', round(energy_wh / 1000.0, 3),
    'TotalMoney', round(total_fen / 100.0, 2)),
  json_build_object('StartChargeSeq', order_no, 'ConfirmResult', 0)
from booked_orders, lateral (select ${chance('id', 'refused')} < 0.01 as refused) outcome
where ended_at >= current_date - ${loggedDays} order by id;

insert into finding_counters (operator_id, day, kind, field, count, example, last_seen_at)
select id, day, 'unknownConnector', 'ConnectorID', 3, '0000', midnight from operators, bench.days
where day >= current_date - ${loggedDays};

insert into alarms (operator_id, kind, cause, raised_at, ended_at, status)
select id, 1 + n % 4, ${cause}, midnight, midnight + interval '1 hour', (day < current_date - 3)::int
from bench.days, operators where n % 7 = 0 and day < current_date;
`;

export const auditTrail = ({ orders }: Size) => /* sql */ `
insert into audit_entries (at, kind, action, subject, succeeded, account_id, username, audience, address)
select now() - (1 - n::float8 / ${orders / 50}) * interval '400 days', kind, action::jsonb,
  case kind when 'change' then 'S' || ${padded('n % 1000', 7)} end, n % 100 <> 0, id, username, audience, '192.0.2.1'
from generate_series(1, ${orders / 50}) n join accounts on id = 1 + n % 4
join (
  values (true, 'sign-in', '{"zh": "登录", "en": "Sign in"}'), (false, 'change', '{"zh": "修改充电站", "en": "Edit a station"}')
) deeds (is_common, kind, action) on is_common = (n % 3 > 0) order by n;
insert into audit_changes (entry_id, table_name, before, after)
select id, 'stations', '{"stars": 3}', '{"stars": 4}' from audit_entries where kind = 'change';
`;

/** As many as there are stations, and beside them. */
export const vehicles = /* sql */ `
insert into vehicles (vin, car_type, reported_at, state, charging_state, alarm_level, soc, speed, odometer, located_at, lng, lat)
select 'LBENCH' || ${padded('id', 11)}, ${roll('id', 'car', 7, 3)}, at, 1, 3, 0, ${roll('id', 'soc', 100)}, 40, id, at, lng, lat
from stations, lateral (select now() - ${chance('id', 'heard')} * interval '1 hour' as at) heard;
insert into vehicle_points (vin, at, lng, lat, speed, odometer)
select vin, located_at - n * interval '1 minute', lng - n / 1000.0, lat, speed, odometer from vehicles, generate_series(0, 9) n;
`;
