import { addDays, dayOf, startOfDay } from '@evcs/domain/time';
import { jobKind } from '../../platform/jobs/job-kind.ts';
import type { Services } from '../../platform/services.ts';

export const purgePowerJob = jobKind({
  name: 'purge-power',
  label: { zh: '清理过期的实时功率', en: 'Drop old real-time power' },
  timeoutSeconds: 3600,
  retries: 2,
  schedule: '20 1 * * *',
});

/** Readings are kept for today and for `EVCS_POWER_DAYS` whole days before it. */
export const firstKeptDay = ({ config, now }: Pick<Services, 'config' | 'now'>): string =>
  addDays(dayOf(now()), -config.EVCS_POWER_DAYS);

export async function purgePower(services: Services): Promise<void> {
  const day = firstKeptDay(services);
  await services.db.deleteFrom('stationPower').where('day', '<', day).execute();
  for (const table of ['pilePower', 'connectorPower'] as const) {
    await services.db.deleteFrom(table).where('at', '<', startOfDay(day)).execute();
  }
}
