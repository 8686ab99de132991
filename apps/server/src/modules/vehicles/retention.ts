import { addDays, dayOf, startOfDay } from '@evcs/domain/time';
import { sql } from 'kysely';
import { jobKind } from '../../platform/jobs/job-kind.ts';
import type { Services } from '../../platform/services.ts';

const batchSize = 20_000;

export const purgeVehiclesJob = jobKind({
  name: 'purge-vehicles',
  label: { zh: '清理过期的车辆轨迹', en: 'Drop old vehicle tracks' },
  timeoutSeconds: 3600,
  retries: 2,
  schedule: '10 1 * * *',
});

/** Positions are kept for today and for this many whole days before it. */
export const keptSince = ({ config, now }: Pick<Services, 'config' | 'now'>): Date =>
  startOfDay(addDays(dayOf(now()), -config.EVCS_VEHICLE_DAYS));

/** A last position is as private as a track, and goes at the same age. */
export async function purgeVehicles(services: Services, signal: AbortSignal): Promise<void> {
  const { db } = services;
  const oldest = keptSince(services);
  await db.deleteFrom('vehicles').where('reportedAt', '<', oldest).execute();
  await db
    .updateTable('vehicles')
    .set({ locatedAt: null, lng: null, lat: null })
    .where('locatedAt', '<', oldest)
    .execute();
  for (let dropped = batchSize; dropped === batchSize;) {
    signal.throwIfAborted();
    const { numAffectedRows } = await sql`
      delete from vehicle_points where ctid = any(array(
        select ctid from vehicle_points where at < ${oldest} limit ${batchSize}))`.execute(db);
    dropped = Number(numAffectedRows);
  }
}
