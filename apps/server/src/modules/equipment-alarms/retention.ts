import { addDays, dayOf, startOfDay } from '@evcs/domain/time';
import { sql } from 'kysely';
import { transact } from '../../platform/db/transact.ts';
import { jobKind } from '../../platform/jobs/job-kind.ts';
import type { Services } from '../../platform/services.ts';

export const purgeEquipmentAlarmsJob = jobKind({
  name: 'purge-equipment-alarms',
  label: { zh: '清理过期的设备告警', en: 'Drop old equipment alarms' },
  timeoutSeconds: 3600,
  retries: 2,
  schedule: '25 1 * * *',
});

/** An open alarm stays however old it is. The events of every episode that stays are kept with it. */
export function purgeEquipmentAlarms({ db, config, now }: Services): Promise<void> {
  const oldest = startOfDay(addDays(dayOf(now()), -config.EVCS_EQUIPMENT_ALARM_DAYS));
  return transact(db, async (tx) => {
    await tx.deleteFrom('equipmentAlarms').where('clearedAt', '<', oldest).execute();
    await sql`
      delete from equipment_alarm_events event where at < ${oldest} and not exists (
        select from equipment_alarms kept
        where (kept.operator_id, kept.subject) = (event.operator_id, event.subject)
          and (kept.raised_at < event.at or (kept.raised_at = event.at and event.is_raised))
      )`.execute(tx);
  });
}
