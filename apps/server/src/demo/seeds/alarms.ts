import { alarmKind, handleStatus } from '@evcs/domain/enums';
import { addDays, dayMs, dayOf, hourMs, startOfDay } from '@evcs/domain/time';
import { sql } from 'kysely';
import { type FeedFacts, rules } from '../../modules/alarms/index.ts';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Db } from '../../platform/db/db.ts';
import { transact } from '../../platform/db/transact.ts';
import type { Services } from '../../platform/services.ts';
import { feedOperators } from '../world/operators.ts';

const countedDays = 35;
const { noStationStats, stationInfoStale } = alarmKind.code;

/** The demo raises only the kinds of alarm that its orders and statuses do not contradict. */
const episodes = [
  { operator: 2, kind: noStationStats, daysAgo: 1, hour: 6, silentHours: 28, hours: 3.4 },
  { operator: 4, kind: stationInfoStale, daysAgo: 2, hour: 21.25, silentHours: 48, hours: 1.6 },
  {
    operator: 2,
    kind: stationInfoStale,
    daysAgo: 6,
    hour: 14.25,
    silentHours: 48,
    hours: 4.9,
    note: '示例：对方升级后站点查询接口报错，已联系其回退。',
  },
  {
    operator: 1,
    kind: noStationStats,
    daysAgo: 12,
    hour: 6,
    silentHours: 28,
    hours: 2.2,
    note: '示例：对方机房夜间割接，统计接口已恢复。',
  },
];

/** The demo books its history directly, so no message was counted for it. */
const countPastBills = (db: Db, today: string) =>
  sql`
  insert into feed_counters as stored
  select operator_id, starts_at::date, 'inbound', 'notification_charge_order_info',
    sum(orders), 0, 0, sum(orders), max(starts_at) at time zone interval '8 hours'
  from city_usage
  where grain = 'hour' and starts_at >= ${addDays(today, -countedDays)}::date
    and ${isAnyOf(
      'operatorId',
      feedOperators.map(({ id }) => id),
    )}
  group by 1, 2 order by 1, 2
  on conflict (operator_id, day, direction, interface) do update set
    received = stored.received + excluded.booked - stored.booked,
    booked = excluded.booked,
    last_success_at = greatest(stored.last_success_at, excluded.last_success_at)
  where stored.booked < excluded.booked`.execute(db);

function pastAlarm({ kind, note, ...episode }: (typeof episodes)[number], today: string) {
  const raised = startOfDay(today).getTime() - episode.daysAgo * dayMs + episode.hour * hourMs;
  const heardAt = new Date(raised - episode.silentHours * hourMs);
  const facts: FeedFacts = {
    accessOnAt: heardAt,
    lastStatusAt: heardAt,
    lastBillAt: heardAt,
    lastStationsAt: heardAt,
    lastStatisticsAt: heardAt,
    billsYesterday: 0,
    usualBills: 0,
  };
  const raisedAt = new Date(raised);
  const endedAt = new Date(raised + episode.hours * hourMs);
  const cause = rules.get(kind)?.(facts, raisedAt).cause;
  const operatorId = feedOperators[episode.operator]?.id;
  if (!cause || !operatorId) throw new Error('A demo alarm does not fit its rule or operator');
  const handling = { status: handleStatus.code.handled, handledAt: endedAt, handledBy: 'admin' };
  return { operatorId, kind, cause, raisedAt, endedAt, ...(note && { ...handling, note }) };
}

/** Call it again as the history grows: it adds only what is missing. */
export async function seedAlarms({ db, now }: Services): Promise<void> {
  const today = dayOf(now());
  await countPastBills(db, today);
  await transact(db, async (tx) => {
    await sql`select pg_advisory_xact_lock(hashtext('evcs alarms'))`.execute(tx);
    if (await tx.selectFrom('alarms').select('id').limit(1).executeTakeFirst()) return;
    await tx
      .insertInto('alarms')
      .values(episodes.map((episode) => pastAlarm(episode, today)))
      .execute();
  });
}
