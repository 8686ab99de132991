import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { getPulls, pullNow, testLink } from '@evcs/contract/pulls';
import { connectorStatus, operatorAccessStatus } from '@evcs/domain/enums';
import { defaultStations, startSimulator } from '@evcs/simulator';
import { afterAll, expect, test, vi } from 'vitest';
import { readConfig } from '../../platform/config.ts';
import { transact } from '../../platform/db/transact.ts';
import { at } from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { recordStatuses } from '../assets/states/record-statuses.ts';
import { callOperator } from '../links/call-operator.ts';
import { operatorClientOf } from '../links/client/operator-client.ts';
import { pullAllStationsJob, pullStatusesJob } from '../links/pull-jobs.ts';
import { setOutbound } from '../operators/keys/set-outbound.ts';
import { pullStations } from './pull-stations.ts';
import { pullStatistics } from './pull-statistics.ts';
import { pullStatuses } from './pull-statuses.ts';

const platform = await startPlatform({ env: { EVCS_PRIVATE_PEERS: 'loopback' } });
afterAll(() => platform[Symbol.asyncDispose]());
const { db, now } = platform;
const { idle, fault } = connectorStatus.code;

const later = (minutes: number) => platform.setNow(new Date(now().getTime() + minutes * 60_000));

const aStation = (code: string) => ({
  ...defaultStations[0]!,
  code,
  piles: [{ code: `${code}-1`, connectors: [{ code: `${code}-1-1`, ratedW: 60_000 }] }],
});

/** A server of the test's own. */
async function serve(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${Object(server.address()).port}/evcs/v1`,
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
    },
  };
}

/** An operator that only answers: it is silent whenever it would push. Disposing of it switches it off. */
async function linked(id: string, stationCount = 3) {
  const keys = await platform.addOperator(id);
  const nowhere = await serve((_, response) => response.writeHead(503).end());
  const simulator = await startSimulator({
    operatorId: id,
    keys: { inbound: keys, outbound: keys },
    feedUrl: nowhere.url,
    stations: Array.from({ length: stationCount }, (_, index) => aStation(`S${index + 1}`)),
    now,
  });
  const pointAt = (baseUrl: string, more = {}) =>
    transact(db, (tx) => setOutbound(tx, platform, id, { baseUrl, keys, approved: true, ...more }));
  const setAccess = (accessStatus: number) =>
    db.updateTable('operators').set({ accessStatus }).where('id', '=', id).execute();
  await pointAt(simulator.url);
  return {
    ...simulator,
    id,
    keys,
    pointAt,
    setAccess,
    stations: () => db.selectFrom('stations').selectAll().where('operatorId', '=', id).execute(),
    pull: (kind: string) =>
      db
        .selectFrom('pulls')
        .selectAll()
        .where('operatorId', '=', id)
        .execute()
        .then((rows) => rows.find((row) => row.kind === kind)),
    calls: async (name: string) =>
      db
        .selectFrom('messageLog')
        .selectAll()
        .where('operatorId', '=', id)
        .where('interface', '=', name)
        .execute(),
    async [Symbol.asyncDispose]() {
      await setAccess(operatorAccessStatus.code.off);
      await simulator.close();
      await nowhere[Symbol.asyncDispose]();
    },
  };
}

const statusOf = async (operatorId: string, code: string) =>
  (
    await db
      .selectFrom('connectorStates')
      .innerJoin('connectors', 'connectors.id', 'connectorId')
      .select('status')
      .where('operatorId', '=', operatorId)
      .where('code', '=', code)
      .executeTakeFirst()
  )?.status;

test('stations come by the page, then only the changed ones, and a whole pull marks the missing', async () => {
  platform.setNow(at('2026-06-13T12:00'));
  await using operator = await linked('PAGED0001', 130);
  const { id } = operator;
  const missing = async () =>
    (await operator.stations()).filter((each) => each.missingSince).map(({ code }) => code);
  platform.setNow(at('2026-06-15T13:00'));
  await platform.jobs.enqueue(db, pullAllStationsJob, {});
  await platform.runJobs();
  await platform.jobs.enqueue(db, pullStatusesJob, {});
  await platform.runJobs();
  expect(await operator.stations()).toHaveLength(130);
  expect(await operator.calls('query_stations_info')).toHaveLength(3);
  expect(await operator.calls('query_station_status')).toHaveLength(3);
  expect(await operator.calls('query_token')).toHaveLength(1);
  expect(await statusOf(id, 'S130-1-1')).toBe(idle);

  later(30);
  operator.saveStation({ ...aStation('S2'), name: '改名的示例站' });
  operator.removeStation('S3');
  operator.expireTokens();
  await pullStations(platform, id);
  expect(await operator.pull('changedStations')).toMatchObject({ state: 'succeeded', count: 1 });
  expect((await operator.stations()).map(({ name }) => name)).toContain('改名的示例站');
  expect(await operator.calls('query_token')).toHaveLength(2);

  operator.faults.silent = true;
  await expect(pullStations(platform, id, { full: true })).rejects.toMatchObject({ code: 502 });
  expect(await operator.pull('allStations')).toMatchObject({
    state: 'failed',
    attemptedAt: now(),
    succeededAt: at('2026-06-15T13:00'),
    cause: { en: expect.stringContaining('HTTP 503') },
  });
  operator.faults.silent = false;
  operator.saveStation(aStation(''));
  await pullStations(platform, id, { full: true });
  expect(await operator.pull('allStations')).toMatchObject({ state: 'incomplete', count: 129 });
  expect(await missing()).toEqual([]);

  operator.removeStation('');
  await pullStations(platform, id, { full: true });
  expect(await missing()).toEqual(['S3']);
  operator.saveStation(aStation('S3'));
  await pullStations(platform, id);
  expect(await missing()).toEqual([]);
});

test('a pulled status yields to one pushed while the answer was on its way', async () => {
  await using operator = await linked('RACE00001');
  await pullStations(platform, operator.id);
  await using relay = await serve((request, response) => {
    void (async () => {
      const answer = await fetch(new URL(request.url!, operator.url), {
        method: 'POST',
        headers: { authorization: request.headers.authorization ?? '' },
        body: Buffer.concat(await request.toArray()),
      });
      later(1);
      const statuses = [{ connectorCode: 'S1-1-1', status: fault }];
      await recordStatuses(platform, { operatorId: operator.id, statuses });
      response.end(await answer.text());
    })();
  });
  await operator.pointAt(relay.url);
  await pullStatuses(platform, operator.id);
  expect(await statusOf(operator.id, 'S1-1-1')).toBe(fault);
  expect(await statusOf(operator.id, 'S2-1-1')).toBe(idle);
});

test("yesterday's statistics are kept by station, and a later run asks only for what it lacks", async () => {
  await using operator = await linked('STATS0001');
  const { id } = operator;
  await pullStations(platform, id);
  const times = { startedAt: at('2026-06-14T09:00'), endedAt: at('2026-06-14T10:00') };
  const charge = await operator.startCharge({
    connectorCode: 'S1-1-1',
    energyWh: 21_500,
    ...times,
  });
  await operator.finish(charge.orderNo);
  operator.removeStation('S2');
  await pullStatistics(platform, id);
  expect(await operator.pull('statistics')).toMatchObject({
    state: 'incomplete',
    count: 2,
    cause: { en: expect.stringContaining('S2') },
  });

  operator.saveStation(aStation('S2'));
  await pullStatistics(platform, id);
  expect(await operator.pull('statistics')).toMatchObject({ state: 'succeeded', count: 3 });
  expect(await operator.calls('query_station_stats')).toHaveLength(4);
  const totals = db.selectFrom('pulledStationTotals').select(['day', 'energyWh']);
  expect(await totals.orderBy('energyWh', 'desc').execute()).toEqual(
    [21_500, 0, 0].map((energyWh) => ({ day: '2026-06-14', energyWh })),
  );
});

test('a link is tested step by step, and while testing a pull stores nothing', async () => {
  await using operator = await linked('TRIAL0001');
  const admin = await platform.signedIn('admin');
  const { id, url, keys } = operator;
  await operator.setAccess(operatorAccessStatus.code.testing);
  const steps = async () =>
    (await admin.call(testLink, { id })).map(({ result, detail }) =>
      result === 'failed' ? detail?.en : result,
    );

  await operator.pointAt(url, { approved: false });
  expect(await steps()).toEqual([
    expect.stringContaining('not been approved'),
    'skipped',
    'skipped',
    'skipped',
  ]);
  expect(await admin.attempt(pullNow, { id, kind: 'statuses' })).toMatchObject({ code: 409 });
  expect(await operator.calls('query_token')).toEqual([]);
  await operator.pointAt(url, { keys: { ...keys, operatorSecret: 'not-the-one-issued' } });
  expect(await steps()).toEqual([
    'passed',
    expect.stringContaining('OperatorSecret'),
    'skipped',
    'skipped',
  ]);
  await operator.pointAt(url);
  expect(await steps()).toEqual(['passed', 'passed', 'passed', 'passed']);

  later(30);
  for (const kind of ['allStations', 'statuses', 'statistics'] as const) {
    await admin.call(pullNow, { id, kind });
  }
  await platform.runJobs();
  const { pulls } = await admin.call(getPulls, { id });
  expect(pulls.map(({ state, count }) => `${state} ${count}`)).toEqual([
    'null null',
    'succeeded 3',
    'succeeded 3',
    'succeeded 1',
  ]);
  expect(await operator.stations()).toEqual([]);
  const trail = db.selectFrom('auditEntries').select('id').where('subject', '=', id);
  expect(await trail.execute()).toHaveLength(6);

  const rival = await platform.signedIn('admin', { kind: 'operator', operatorId: 'RIVAL0001' });
  expect(await rival.attempt(getPulls, { id })).toMatchObject({ code: 404 });
  expect(await rival.attempt(testLink, { id })).toMatchObject({ code: 404 });
  expect(await rival.attempt(pullNow, { id, kind: 'statuses' })).toMatchObject({ code: 404 });

  // Nothing was stored, so the first live pull asks for everything.
  await operator.setAccess(operatorAccessStatus.code.on);
  await pullStations(platform, id);
  expect(await operator.stations()).toHaveLength(3);
});

test('a slow, oversized or redirecting peer fails with its cause, and holds up no other', async () => {
  await using slow = await linked('SLOW00001');
  await using odd = await linked('ODD000001');
  const ask = (id: string) => callOperator(platform, id, 'query_stations_info', {});
  slow.faults.slow = true;
  const clock = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(clock.signal);
  const waiting = ask(slow.id).catch((error: unknown) => error);
  await vi.waitFor(() => expect(timeout).toHaveBeenCalledWith(10_000));
  timeout.mockRestore();
  expect(await ask(odd.id)).toMatchObject({ total: 3 });
  clock.abort();
  expect(await waiting).toMatchObject({ code: 502, message: 'No answer within 10 s' });

  await using huge = await serve((_, response) => response.end(Buffer.alloc(9_000_000, ' ')));
  await odd.pointAt(huge.url);
  await expect(ask(odd.id)).rejects.toThrow('over 8388608 bytes');

  let redirected = 0;
  await using target = await serve((_, response) => response.end(String(++redirected)));
  await using moved = await serve((_, response) =>
    response.writeHead(307, { location: target.url }).end(),
  );
  await odd.pointAt(moved.url);
  await expect(ask(odd.id)).rejects.toThrow('HTTP 307');
  expect(redirected).toBe(0);
  const results = (await odd.calls('query_token')).map(({ result }) => result);
  expect(results.toSorted()).toEqual(['accepted', 'failed', 'failed']);
});

test("without the setting, loopback is refused by address and by name, but for the process's own port", async () => {
  await using operator = await linked('GUARD0001');
  let calls = 0;
  await using other = await serve((_, response) => response.end(String(++calls)));
  const strict = { ...platform, config: readConfig({}) };
  using _own = operatorClientOf(strict).allowOwn(operator.url);
  const ask = () => callOperator(strict, operator.id, 'query_stations_info', {});

  expect(await ask()).toMatchObject({ total: 3 });
  for (const url of [other.url, other.url.replace('127.0.0.1', 'localhost')]) {
    await operator.pointAt(url);
    await expect(ask()).rejects.toThrow('EVCS_PRIVATE_PEERS');
  }
  expect(calls).toBe(0);

  await operator.pointAt(operator.url.replace('127.0.0.1', 'localhost'));
  expect(await callOperator(platform, operator.id, 'query_stations_info', {})).toMatchObject({
    total: 3,
  });
});
