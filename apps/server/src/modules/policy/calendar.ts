import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { editCalendar } from '@evcs/contract/policy';
import { daysBetween, periodKeysBetween } from '@evcs/domain/time';
import { type Calendar, calendarWith } from '../../platform/calendar.ts';
import { dayWithin, allOf } from '../../platform/db/conditions.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import { badField } from '../../platform/refusal.ts';

/** The national calendar, with the days that officials have changed. */
export const readCalendar = async (db: Db): Promise<Calendar> =>
  calendarWith(await db.selectFrom('calendarDays').selectAll().execute());

const maxDays = 31;

export async function saveDays(
  tx: Tx,
  { from, to, kind, name }: ParsedInputOf<typeof editCalendar>,
): Promise<void> {
  if (daysBetween(from, to) >= maxDays) {
    throw badField('to', {
      zh: `一次最多修改 ${maxDays} 天`,
      en: `At most ${maxDays} days can be changed at once`,
    });
  }
  if (kind === 'published') {
    await tx
      .deleteFrom('calendarDays')
      .where(allOf(dayWithin('day', { from, to })))
      .execute();
    return;
  }
  if (kind === 'holiday' && !name)
    throw badField('name', { zh: '请填写节假日名称', en: 'A holiday needs a name' });
  const values = { kind, name: kind === 'holiday' ? name : null };
  await tx
    .insertInto('calendarDays')
    .values(periodKeysBetween('day', from, to).map((day) => ({ day, ...values })))
    .onConflict((row) => row.column('day').doUpdateSet(values))
    .execute();
}
