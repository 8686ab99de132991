import { type Dialect, type InterfaceName, nameIn, speaks } from '@evcs/cec102';
import type { ChecklistStep } from '@evcs/contract/links';
import type { BillDay } from '@evcs/contract/operators';
import { periodKeysBetween, toIso } from '@evcs/domain/time';
import { sql } from 'kysely';
import { allOf, dayWithin } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { billInterfaces } from './last-heard.ts';

/** The standard's interface, and then the dialects that stand for it. */
type Names = [InterfaceName, ...InterfaceName[]];

const steps: [ChecklistStep['key'], ChecklistStep['direction'], Names][] = [
  ['token', 'inbound', ['query_token']],
  ['status', 'inbound', ['notification_stationStatus']],
  ['progress', 'inbound', ['notification_equip_charge_status']],
  ['bill', 'inbound', billInterfaces],
  ['ourToken', 'outbound', ['query_token']],
  ['stations', 'outbound', ['query_stations_info']],
  ['statuses', 'outbound', ['query_station_status']],
];

/** The steps that the link's dialect has, under its own names. */
export async function readChecklist(
  db: Db,
  operatorId: string,
  dialect: Dialect,
): Promise<ChecklistStep[]> {
  const latestFirst = await db
    .selectFrom('feedCounters')
    .select(['direction', 'interface', sql<Date>`max(last_success_at)`.as('at')])
    .where('operatorId', '=', operatorId)
    .where('lastSuccessAt', 'is not', null)
    .groupBy(['direction', 'interface'])
    .orderBy('at', 'desc')
    .execute();
  const spoken = steps.filter(([, , names]) => speaks(dialect, names[0]));
  return spoken.map(([key, direction, names]) => {
    const success = latestFirst.find(
      (row) => row.direction === direction && names.some((name) => name === row.interface),
    );
    return {
      key,
      direction,
      interface: nameIn(dialect, names[0]),
      succeededAt: ifKnown(success?.at ?? null, toIso),
    };
  });
}

export async function countDailyBills(
  db: Db,
  operatorId: string,
  range: { from: string; to: string },
): Promise<BillDay[]> {
  const counted = await db
    .selectFrom('feedCounters')
    .select('day')
    .select(({ fn }) => [
      fn.sum<number>('booked').as('booked'),
      fn.sum<number>('held').as('held'),
      fn.sum<number>('refused').as('refused'),
    ])
    .where('operatorId', '=', operatorId)
    .where('direction', '=', 'inbound')
    .where('interface', 'in', billInterfaces)
    .where(allOf(dayWithin('day', range)))
    .groupBy('day')
    .execute();
  return periodKeysBetween('day', range.from, range.to).map(
    (day) => counted.find((row) => row.day === day) ?? { day, booked: 0, held: 0, refused: 0 },
  );
}
