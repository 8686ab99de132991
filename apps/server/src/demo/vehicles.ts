import { type Point, toGcj02 } from '@evcs/domain/coordinates';
import { hourMs } from '@evcs/domain/time';
import { simulateVehicle } from '@evcs/simulator';
import { takeReports } from '../modules/vehicles/index.ts';
import type { DemoRun } from './book-charges.ts';

const liveStepMs = 20_000;
const pastStepMs = 300_000;
const pastMs = 4 * hourMs;

/** The GCJ-02 offset hardly changes over its own length, so subtracting it converts back to WGS-84. */
function toWgs84(point: Point): Point {
  const shifted = toGcj02(point, 'wgs84');
  return { lng: 2 * point.lng - shifted.lng, lat: 2 * point.lat - shifted.lat };
}

/** Reports where the fleet is now and, after a break, where it has been in the last hours. */
export async function driveVehicles({ services, world }: DemoRun): Promise<void> {
  const now = services.now().getTime();
  const { last } = await services.db
    .selectFrom('vehicles')
    .select((eb) => eb.fn.max<Date | null>('reportedAt').as('last'))
    .where('vin', 'like', 'DEMO%')
    .executeTakeFirstOrThrow();
  const since = Math.max(last?.getTime() ?? 0, now - pastMs);
  if (now - since < liveStepMs) return;

  const fleet = world.stations
    .filter(({ site }) => site.urban)
    .filter((_station, index) => index % 2 === 0)
    .map(({ site }, index) => simulateVehicle(index + 1, toWgs84(site.position)));
  const times = Array.from(
    { length: Math.ceil((now - since) / pastStepMs) },
    (_, step) => new Date(now - (now % 1000) - step * pastStepMs),
  );
  await takeReports(
    services,
    times.flatMap((time) => fleet.map((reportAt) => reportAt(time))),
  );
}
