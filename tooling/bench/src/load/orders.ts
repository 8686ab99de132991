import { addMonths } from '@evcs/domain/time';
import { historyDays, type Size } from '../size.ts';
import { placeColumns } from './assets.ts';
import { chance, padded, pick, roll } from './dice.ts';

/** Every day has as many orders. Today's all end before the load began. */
export const days = /* sql */ `
create table bench.days as
select n, day::date, day::timestamptz as midnight, to_char(day, 'YYMMDD') as stamp,
  least(86400, floor(date_part('epoch', now() - day))) as seconds
from generate_series(0, ${historyDays - 1}) n, lateral (select current_date - ${historyDays - 1} + n as day) dated;
analyze bench.days;
`;

/** A month's partition, filled before it is attached, which then builds its indexes in one go. */
export function ordersOfMonth(size: Size, month: string): string {
  const table = `booked_orders_${month.slice(0, 7).replace('-', '_')}`;
  const next = addMonths(month, 1);
  const perDay = size.orders / historyDays;
  return /* sql */ `
create table ${table} (like booked_orders including defaults including constraints);
insert into ${table} (id, order_no, status, source, ${placeColumns}, started_at, ended_at, billed_at,
  energy_wh, electricity_fen, service_fen, total_fen, stop_reason, details)
select id, operator_id || stamp || ${padded('id', 12)}, 7, 'feed', ${placeColumns},
  ended_at - make_interval(secs => wh / (array[12, 1])[equipment_type]), ended_at, ended_at,
  wh, wh * 7 / 100, wh * 4 / 100, wh * 7 / 100 + wh * 4 / 100, ${pick('id', 'stop', [0, 2, 1, 4, 3], 4)},
  case when id % 3 = 0 then jsonb_build_object('plate', '浙A' || ${padded(roll('id', 'car', 999_999), 6)}) end
from (
  select id, stamp, ${roll('id', 'connector', size.connectors, 2)} as connector_id, 2000 + ${roll('id', 'energy', 50_000, 1.5)} as wh,
    -- Two rush hours a day.
    midnight + make_interval(secs => floor(seconds * (share + sin(share * 4 * pi()) / 20))) as ended_at
  from bench.days, generate_series(1, ${perDay}) nth,
    lateral (select n * ${perDay} + nth as id, (nth - 1)::float8 / ${perDay} as share) numbered
  where day >= '${month}' and day < '${next}' offset 0
) charges join bench.places using (connector_id) order by id;

insert into order_keys (id, order_no, operator_id) overriding system value
select id, order_no, operator_id from ${table};
commit;
alter table booked_orders attach partition ${table} for values from ('${month}') to ('${next}');
`;
}

/** A charge on each connector that says so, and bills that staff have yet to look at. */
export const openOrders = (size: Size) => /* sql */ `
insert into open_orders (id, order_no, status, stage, source, ${placeColumns}, started_at, energy_wh, total_fen,
  soc, voltage, current, sampled_at, plotted_at, last_seen_at)
select ${size.orders} + connector_id, operator_id || to_char(since, 'YYMMDD') || ${padded(`${size.orders} + connector_id`, 12)},
  2, 2, 'feed', ${placeColumns}, since, 9000, 990, ${roll('connector_id', 'soc', 99)}, 400, 100, now(), now(), now()
from bench.places join connector_states using (connector_id) where status = 3;
insert into order_keys (id, order_no, operator_id) overriding system value
select id, order_no, operator_id from open_orders;
insert into order_sample_log (order_id, at, power_w, soc)
select id, started_at + n * interval '1 minute', 40000, n * 5 from open_orders, generate_series(1, 5) n;

create temporary table doubted as select * from booked_orders where id % 1000 = 1;
insert into order_conflicts (order_id, source, fingerprint, bill, received_at, state)
select id, source, md5(order_no), jsonb_build_object('namedStation', named_station, 'pileCode', pile_code,
    'connectorCode', connector_code, 'startedAt', started_at, 'endedAt', ended_at, 'energyWh', energy_wh,
    'electricityFen', electricity_fen, 'serviceFen', 0, 'totalFen', electricity_fen, 'stopReason', stop_reason),
  ended_at, case when ${chance('id', 'conflict')} < 0.1 then 'waiting' else 'dismissed' end
from doubted;
insert into order_disputes (operator_id, order_no, check_no, checked_at, reason, energy_wh, total_fen)
select operator_id, order_no, operator_id || to_char(ended_at, 'YYMMDD'), ended_at, 2, energy_wh, electricity_fen
from doubted order by id;
`;
