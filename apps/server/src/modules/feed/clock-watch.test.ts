import { connectorStatus } from '@evcs/domain/enums';
import { formatDateTime, minutesAfter } from '@evcs/domain/time';
import { afterAll, expect, test } from 'vitest';
import { startFeedScene } from '../../testing/feed-scene.ts';
import { pullStations } from '../pulls/pull-stations.ts';
import { pullStatuses } from '../pulls/pull-statuses.ts';

const { platform, feed, newOperator, close } = await startFeedScene({
  EVCS_PRIVATE_PEERS: 'loopback',
});
afterAll(close);
const { db, now } = platform;
const { idle, charging, fault } = connectorStatus.code;
const later = (minutes: number) => platform.setNow(minutesAfter(now(), minutes));

async function start() {
  const operator = await newOperator();
  await operator.pushStations();
  return {
    ...operator,
    pushStamped: (status: number, minutesAhead: number) =>
      operator.push(
        'notification_stationStatus',
        JSON.stringify({
          ConnectorID: '0001011',
          Status: status,
          UpdateTime: formatDateTime(minutesAfter(now(), minutesAhead)),
        }),
      ),
    state: () =>
      db
        .selectFrom('connectorStates')
        .innerJoin('connectors', 'connectors.id', 'connectorId')
        .select(['status', 'since'])
        .where('operatorId', '=', operator.operatorId)
        .where('code', '=', '0001011')
        .executeTakeFirst(),
    skews: async () => (await operator.quality()).items.filter(({ kind }) => kind === 'clockSkew'),
  };
}

test.for([-480, -2, 2, 30])('a clock that is %i minutes off loses no status', async (off) => {
  const operator = await start();
  await pullStatuses(platform, operator.operatorId);
  expect(await operator.state()).toMatchObject({ status: idle });
  later(1);
  await operator.pushStamped(fault, off);
  expect(await operator.state()).toEqual({ status: fault, since: now() });
  await operator.pushStamped(charging, off - 0.5);
  expect(await operator.state()).toMatchObject({ status: fault });
  later(1);
  await pullStatuses(platform, operator.operatorId);
  expect(await operator.state()).toEqual({ status: idle, since: now() });
});

test('a lasting skew is a finding, and late retries are not', async () => {
  const [slow, late] = [await start(), await start()];
  for (const minute of [0, 1, 2, 3, 4, 5, 6]) {
    await slow.pushStamped(idle, -2);
    await late.pushStamped(idle, minute % 3 === 0 ? -20 - minute : 0);
    later(1);
  }
  expect(await slow.skews()).toMatchObject([
    { field: 'UpdateTime', serious: true, example: expect.stringContaining('120 s behind') },
  ]);
  expect(await late.skews()).toEqual([]);
});

test('the hourly pull finds a station that a clock hours behind has dated', async () => {
  const clock = () => minutesAfter(now(), -480);
  const operator = await feed.link('SLOWCLOCK', { now: clock });
  await pullStations(platform, operator.operatorId);
  later(30);
  operator.saveStation({ code: 'NEW', name: '新建示例站', areaCode: '330106' });
  later(30);
  await pullStations(platform, operator.operatorId);
  expect(
    await db.selectFrom('stations').select('name').where('code', '=', 'NEW').execute(),
  ).toEqual([{ name: '新建示例站' }]);
});
