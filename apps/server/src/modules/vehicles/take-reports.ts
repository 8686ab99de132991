import { hash, timingSafeEqual } from 'node:crypto';
import { codes } from '@evcs/contract/envelope';
import type { Text } from '@evcs/domain/text';
import { sql } from 'kysely';
import type { Config } from '../../platform/config.ts';
import { records, refs } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import { transact } from '../../platform/db/transact.ts';
import { parseInput, Refusal } from '../../platform/refusal.ts';
import type { Services } from '../../platform/services.ts';
import { type Report, reportSchema } from './read-report.ts';
import { keptSince } from './retention.ts';

/** Comparing digests, which all have one length, does not even reveal the token's length. */
const digest = (token: string) => hash('sha256', token, 'buffer');

export function requireGateway({ EVCS_GATEWAY_TOKEN: expected }: Config, token: string): void {
  if (!expected) {
    throw new Refusal(codes.signedOut, {
      zh: '未启用车辆网关：请设置 EVCS_GATEWAY_TOKEN',
      en: 'No vehicle gateway is set up: set EVCS_GATEWAY_TOKEN',
    });
  }
  if (!timingSafeEqual(digest(token), digest(expected))) {
    throw new Refusal(codes.signedOut, {
      zh: '网关令牌不正确',
      en: "The gateway's token is wrong",
    });
  }
}

const stateColumns = [
  'reportedAt',
  'state',
  'chargingState',
  'alarmLevel',
  'soc',
  'socMarker',
  'speed',
  'odometer',
];

async function store(tx: Tx, reports: Report[]): Promise<void> {
  const states = records(
    'vehicles',
    reports.map(({ position: _position, ...state }) => state),
  );
  const newer = stateColumns.map((column) => sql`${sql.ref(column)} = excluded.${sql.ref(column)}`);
  // Rows are locked in the order of their VINs, so two batches cannot deadlock.
  await sql`
    insert into vehicles (vin, car_type, ${refs(stateColumns)})
    select distinct on (vin) vin, coalesce(car_type, max(car_type) over (partition by vin)), ${refs(stateColumns)}
    from ${states} order by vin, reported_at desc
    on conflict (vin) do update
    set ${sql.join(newer)}, car_type = coalesce(excluded.car_type, vehicles.car_type)
    where excluded.reported_at > vehicles.reported_at`.execute(tx);

  const points = reports.flatMap(({ vin, reportedAt, position, speed, odometer }) =>
    position ? { vin, at: reportedAt, ...position, speed, odometer } : [],
  );
  await sql`
    with added as (
      insert into vehicle_points select * from ${records('vehiclePoints', points)}
      on conflict do nothing returning *
    )
    update vehicles set located_at = newest.at, lng = newest.lng, lat = newest.lat
    from (select distinct on (vin) * from added order by vin, at desc) newest
    where vehicles.vin = newest.vin and (located_at is null or located_at < newest.at)`.execute(tx);
}

/** Stores the good reports of a batch and names the others. Sending a batch again changes nothing. */
export async function takeReports(services: Services, batch: readonly unknown[], datum = 'WGS-84') {
  const schema = reportSchema(services.now(), keptSince(services), datum);
  const reports: Report[] = [];
  const rejected: { index: number; cause: Text }[] = [];
  for (const [index, given] of batch.entries()) {
    try {
      reports.push(parseInput(schema, given));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      rejected.push({ index, cause: error.text });
    }
  }
  await transact(services.db, (tx) => store(tx, reports));
  return { accepted: reports.length, rejected };
}
