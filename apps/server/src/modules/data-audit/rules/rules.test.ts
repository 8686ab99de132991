import { getAuditFinding, listAuditFindings } from '@evcs/contract/audit-findings';
import { connectorStatus, stationType } from '@evcs/domain/enums';
import { addDays } from '@evcs/domain/time';
import { mapValues, range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { anOrder, auditScene } from '../../../testing/audit-scene.ts';
import { aStation, at, operatorId, otherOperatorId, yinzhou } from '../../../testing/examples.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { recordStatuses } from '../../assets/index.ts';

const hour = 3600;
const counts = (found: Record<string, string[]>) => mapValues(found, ({ length }) => length);

test('an overlap of over five minutes concerns every order but the first to start', async () => {
  await using platform = await startPlatform();
  const { addStations, book, found } = await auditScene(platform);
  await addStations(['ON', 'OVER', 'EDGE', 'LONG', 'NONE']);
  const noConnector = { connectorCode: null, namedStation: 'NONE' };
  await book([
    anOrder('ON', '2026-06-01T09:00', hour),
    anOrder('ON', '2026-06-01T09:55', hour),
    anOrder('OVER', '2026-06-01T09:00', hour),
    anOrder('OVER', '2026-06-01T09:10', 600),
    anOrder('OVER', '2026-06-01T09:54:59', hour),
    anOrder('EDGE', '2026-05-31T23:00', 3000),
    anOrder('EDGE', '2026-05-31T23:30', hour),
    anOrder('LONG', '2026-05-31T20:00', 60 * hour),
    anOrder('LONG', '2026-05-31T21:00', hour),
    anOrder('NONE', '2026-06-01T09:00', hour, noConnector),
    anOrder('NONE', '2026-06-01T09:10', hour, noConnector),
  ]);
  expect(await found('overlap')).toEqual({
    'OVER 2026-06': ['OVER@2026-06-01T09:10', 'OVER@2026-06-01T09:54:59'],
    'EDGE 2026-06': ['EDGE@2026-05-31T23:30'],
    'LONG 2026-05': ['LONG@2026-05-31T21:00'],
  });
});

test('an order of 30 minutes is doubted only if a connector that reports charging was heard to be idle throughout', async () => {
  await using platform = await startPlatform();
  const { addStations, book, found } = await auditScene(platform);
  const { idle, charging, offline } = connectorStatus.code;
  const reporting = ['IDLE', 'SHORT', 'OFFLINE', 'BRIEF', 'SILENT'];
  await addStations([...reporting, 'NEVER']);
  async function report(time: string, status: number, stations: string[]) {
    const when = at(`2026-06-10T${time}`);
    const statuses = stations.map((code) => ({
      operatorId,
      connectorCode: `${code}-1-1`,
      status,
      at: when,
    }));
    await recordStatuses({ db: platform.db, now: () => when }, { statuses });
  }
  await report('08:00', charging, reporting);
  await report('08:30', idle, [...reporting, 'NEVER']);
  await report('08:40', offline, ['OFFLINE']);
  await report('09:10', charging, ['BRIEF']);
  await report('09:11', idle, ['BRIEF']);
  await report('10:00', idle, ['IDLE']);
  await report('20:00', idle, ['IDLE']);
  await book([
    ...['IDLE', 'OFFLINE', 'BRIEF', 'NEVER'].map((code) => anOrder(code, '2026-06-10T09:00', 1800)),
    anOrder('SHORT', '2026-06-10T09:00', 1799),
    anOrder('SILENT', '2026-06-10T15:00', hour),
  ]);
  expect(await found('idleOrder')).toEqual({ 'IDLE 2026-06': ['IDLE@2026-06-10T09:00'] });
});

test("mean power is held to 1.1 times the pile's rating of its day, from ten minutes", async () => {
  await using platform = await startPlatform();
  const { addStations, book, found } = await auditScene(platform);
  await addStations(['ON', 'OVER', 'SHORT', 'PILE', 'FILE', 'UPRATED']);
  const piles = [
    { code: 'UPRATED-1', ratedW: 120_000, connectors: [{ code: 'UPRATED-1-1', ratedW: 120_000 }] },
  ];
  platform.setNow(at('2026-06-15T12:01'));
  await addStations(['UPRATED'], { piles });
  const onPile = { connectorCode: null, namedStation: 'PILE', pileCode: 'PILE-1' };
  await book([
    anOrder('ON', '2026-06-01T09:00', 600, { energyWh: 11_000 }),
    anOrder('OVER', '2026-06-01T09:00', 600, { energyWh: 11_001 }),
    anOrder('SHORT', '2026-06-01T09:00', 599, { energyWh: 12_000 }),
    anOrder('PILE', '2026-06-01T09:00', 600, { energyWh: 12_000, ...onPile }),
    anOrder('UPRATED', '2026-06-01T09:00', 600, { energyWh: 12_000 }),
    anOrder('UPRATED', '2026-06-15T09:00', 600, { energyWh: 12_000 }),
  ]);
  await book(
    [
      anOrder('FILE', '2026-06-01T09:00', 600, { energyWh: 12_081 }),
      anOrder('FILE', '2026-06-01T10:00', 600, { energyWh: 12_082 }),
    ],
    'file',
  );
  expect(await found('overPower')).toEqual({
    'OVER 2026-06': ['OVER@2026-06-01T09:00'],
    'PILE 2026-06': ['PILE@2026-06-01T09:00'],
    'UPRATED 2026-06': ['UPRATED@2026-06-01T09:00'],
    'FILE 2026-06': ['FILE@2026-06-01T10:00'],
  });
});

test("time utilisation must be over 80% on seven days running, which may cross a month's end", async () => {
  await using platform = await startPlatform();
  const { addStations, book, found } = await auditScene(platform);
  await addStations(['ON', 'OVER', 'SIX', 'EDGE']);
  const busy = (code: string, first: string, days: number, seconds: number) =>
    range(days).map((day) => anOrder(code, `${addDays(first, day)}T01:00`, seconds));
  await book([
    ...busy('ON', '2026-06-02', 7, 69_120),
    ...busy('OVER', '2026-06-02', 7, 69_121),
    ...busy('SIX', '2026-06-01', 6, 80_000),
    ...busy('SIX', '2026-06-08', 6, 80_000),
    ...busy('EDGE', '2026-05-29', 7, 80_000),
  ]);
  expect(counts(await found('utilisation'))).toEqual({
    'OVER 2026-06': 7,
    'EDGE 2026-05': 3,
    'EDGE 2026-06': 4,
  });
});

test('a week leaps over three times its median and 1,000 kWh, but not on a holiday or after an empty week', async () => {
  await using platform = await startPlatform();
  const { addStations, book, found } = await auditScene(platform);
  await addStations(['ON', 'OVER', 'SMALL', 'LARGE', 'EMPTY', 'HOLIDAY']);
  const weeks = (code: string, usualWh: number, wh: number, day = '2026-06-03') =>
    range(9).map((back) =>
      anOrder(code, `${addDays(day, -7 * back)}T00:00`, 23 * hour, {
        energyWh: back ? usualWh : wh,
      }),
    );
  await book([
    ...weeks('ON', 400_000, 1_200_000),
    ...weeks('OVER', 400_000, 1_200_001),
    ...weeks('SMALL', 100_000, 1_000_000),
    ...weeks('LARGE', 100_000, 1_000_001),
    ...weeks('EMPTY', 100_000, 1_200_000).slice(0, 8),
    ...weeks('HOLIDAY', 100_000, 1_200_000, '2026-05-02'),
  ]);
  expect(await found('energyLeap')).toEqual({
    'OVER 2026-06': ['OVER@2026-06-03T00:00'],
    'LARGE 2026-06': ['LARGE@2026-06-03T00:00'],
  });
});

test('over a fifth of at least 50 orders of 1 kWh or more must be alike', async () => {
  await using platform = await startPlatform();
  const { addStations, book, found } = await auditScene(platform);
  await addStations(['ON', 'OVER', 'FEW', 'TINY']);
  const orders = (code: string, all: number, alike: number, energyWh = 1000) =>
    range(all).map((index) =>
      anOrder(
        code,
        `${addDays('2026-06-01', index % 10)}T1${Math.floor(index / 10)}:00`,
        index < alike ? 600 : 601 + index,
        { energyWh },
      ),
    );
  await book([
    ...orders('ON', 50, 10),
    ...orders('OVER', 50, 11),
    ...orders('FEW', 49, 49),
    ...orders('TINY', 50, 50, 999),
  ]);
  expect(counts(await found('identicalOrders'))).toEqual({ 'OVER 2026-06': 11 });
});

test("the price of a public station's paid orders must be from 0.20 to 3.00 yuan", async () => {
  await using platform = await startPlatform();
  const { addStations, book, found } = await auditScene(platform);
  await addStations(['LOWEST', 'UNDER', 'HIGHEST', 'OVER', 'FREE']);
  await addStations(['DEPOT'], { type: stationType.code.bus });
  const paid = (code: string, totalFen: number, day = '01') =>
    anOrder(code, `2026-06-${day}T09:00`, hour, { energyWh: 50_000, totalFen });
  await book([
    paid('LOWEST', 1000),
    paid('LOWEST', 0, '02'),
    paid('UNDER', 999),
    paid('UNDER', 0, '02'),
    paid('HIGHEST', 15_000),
    paid('OVER', 15_001),
    paid('FREE', 0),
    paid('DEPOT', 1),
  ]);
  expect(await found('price')).toEqual({
    'UNDER 2026-06': ['UNDER@2026-06-01T09:00'],
    'OVER 2026-06': ['OVER@2026-06-01T09:00'],
  });
});

test('only the later of two like listings within 20 m is doubted, and its twin is shown only in scope', async () => {
  await using platform = await startPlatform();
  const { addStations, book, found, supervisor } = await auditScene(platform);
  const north = (metres: number) => ({
    inServiceOn: '2026-06-01',
    position: { lng: 120.13, lat: 30.26 + metres / 111_195 },
  });
  await addStations(['FIRST', 'OWN'], { ...north(0), areaCode: yinzhou }, otherOperatorId);
  await addStations(['NEAR'], north(19.8));
  await addStations(['FAR'], north(20.2));
  const weaker = aStation('WEAKER').piles?.map((pile) => ({ ...pile, ratedW: 59_000 }));
  await addStations(['WEAKER'], { ...north(1), piles: weaker });
  const halves = [1, 2].map((pile) => ({ code: `TWO-${pile}`, ratedW: 30_000, connectors: [] }));
  await addStations(['TWO'], { ...north(1), piles: halves });
  await book([anOrder('NEAR', '2026-06-02T09:00', hour)]);
  await book([anOrder('FIRST', '2026-06-02T09:00', hour)], 'feed', otherOperatorId);
  expect(await found('twinStation')).toEqual({ 'NEAR 2026-06': ['NEAR@2026-06-02T09:00'] });

  const { id } = (await supervisor.call(listAuditFindings, {})).items[0]!;
  expect((await supervisor.call(getAuditFinding, { id })).twin?.operatorId).toBe(otherOperatorId);
  for (const reader of [
    await platform.signedIn('operator', { kind: 'operator', operatorId }),
    await platform.signedIn('government', { kind: 'regions', regionCodes: ['330100'] }),
  ]) {
    const finding = await reader.call(getAuditFinding, { id });
    expect(finding).toMatchObject({ twin: null, evidence: { metres: 19.8, piles: 1 } });
    expect(JSON.stringify(finding)).not.toMatch(new RegExp(`${otherOperatorId}|FIRST|OWN`));
  }
});
