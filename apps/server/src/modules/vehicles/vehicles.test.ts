import {
  getTrack,
  getVehicle,
  listNearbyStations,
  listVehicles,
  mapVehicles,
  reportVehicles,
} from '@evcs/contract/vehicles';
import { simulateVehicle } from '@evcs/simulator';
import { expect, test } from 'vitest';
import { aStation } from '../../testing/examples.ts';
import { createTestClient } from '../../testing/test-client.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { saveStations } from '../asset-changes/save-stations.ts';
import { purgeVehiclesJob } from './retention.ts';
import { requireGateway } from './take-reports.ts';

const token = 'a-gateway-token-for-tests';
const vin = 'TEST0000000000001';
const at = (clock: string, fields: object = {}) => ({
  vin,
  time: `2026-06-15 ${clock}`,
  lng: 120.15,
  lat: 30.28,
  ...fields,
});

test("a gateway's reports become last states, a track and nearby stations, and then expire", async () => {
  await using platform = await startPlatform({ env: { EVCS_GATEWAY_TOKEN: token } });
  const admin = await platform.signedIn('admin');
  const gateway = createTestClient(await platform.server('operations'), token);
  const post = (...reports: unknown[]) => gateway.call(reportVehicles, { reports });

  expect((await admin.attempt(reportVehicles, { reports: [] })).code).toBe(401);
  expect((await gateway.attempt(listVehicles)).code).toBe(401);
  expect(() => requireGateway({ ...platform.config, EVCS_GATEWAY_TOKEN: undefined }, '')).toThrow(
    'EVCS_GATEWAY_TOKEN',
  );
  expect((await gateway.attempt(reportVehicles, { reports: Array(2001).fill(0) })).code).toBe(400);
  expect(await post()).toEqual({ accepted: 0, rejected: [] });

  const faults = [
    [at('11:00:01', { lat: 91 }), 'lat: Off the earth'],
    [at('11:00:02', { soc: 101 }), 'soc: Must be 0 to 100'],
    [at('11:00:03', { state: 253 }), 'state: Must be one of'],
    [at('11:00:04', { vin: 'short' }), 'vin: Must be 17'],
    [at('11:00:05', { lat: null }), 'together'],
    [at('12:11:00'), 'in the future'],
    [at('25:00:00'), 'time: Must be like'],
    [at('', { time: '2026-06-01T00:00:00Z' }), 'Older than'],
    ['text', 'object'],
  ] as const;
  const newest = at('11:30:00', { lng: 0, lat: 0, soc: 254, chargingState: 1, alarmLevel: 255 });
  expect(
    await post(
      newest,
      at('11:00:00', { lng: 120.1, odometer: 100.1, carType: 2 }),
      ...faults.map(([report]) => report),
    ),
  ).toEqual({
    accepted: 2,
    rejected: faults.map(([, cause], index) => ({
      index: index + 2,
      cause: expect.stringContaining(cause),
    })),
  });

  const late = at('11:20:00', { vin: vin.toLowerCase(), soc: 80, odometer: 112.4, speed: 61.5 });
  await post(late, late);
  await post(late, at('10:00:00', { lng: 121, soc: 99 }));
  expect(await admin.call(getVehicle, { id: vin })).toMatchObject({
    reportedAt: '2026-06-15T11:30:00+08:00',
    soc: null,
    socMarker: 254,
    carType: 2,
    position: {
      at: '2026-06-15T11:20:00+08:00',
      lng: expect.closeTo(120.1547, 3),
      lat: expect.closeTo(30.2777, 3),
    },
  });
  const track = await admin.call(getTrack, { id: vin, day: '2026-06-15' });
  expect(track).toMatchObject({ distance: 12.3, topSpeed: 61.5 });
  expect(track.points.map((point) => point.at.slice(11, 16))).toEqual(['10:00', '11:00', '11:20']);

  const operatorId = 'MA0000001';
  await platform.addOperator(operatorId);
  const stations = [30.3777, 30.2877, 30.6].map((lat) =>
    aStation(`N${lat}`, { position: { lng: 120.1547, lat } }),
  );
  await saveStations(platform, { operatorId, stations });
  expect(await admin.call(listNearbyStations, { id: vin })).toMatchObject([
    { distance: expect.closeTo(1.11, 1) },
    { distance: expect.closeTo(11.12, 1) },
  ]);

  const alarming = simulateVehicle(13, { lng: 120, lat: 30 });
  const round = Array.from({ length: 36 }, (_, step) =>
    alarming(new Date(platform.now().getTime() - step * 300_000)),
  );
  expect(await post(...round)).toEqual({ accepted: 36, rejected: [] });
  expect(await admin.call(mapVehicles, {})).toMatchObject({ vehicles: 2, alarming: 1 });
  expect(await admin.call(mapVehicles, { q: 'test' })).toMatchObject({
    parkedCharging: 1,
    points: [{ id: vin, mark: 'charging' }],
  });
  expect((await admin.call(listVehicles, { alarming: 'yes' })).items).toMatchObject([
    { id: 'DEMO0000000000013' },
  ]);

  async function keptOn(day: string) {
    platform.setNow(`${day}T01:10:00+08:00`);
    await platform.jobs.enqueue(platform.db, purgeVehiclesJob, {});
    await platform.runJobs();
    const tables = ['vehicles', 'vehiclePoints'] as const;
    return Promise.all(
      tables.map(
        async (table) => (await platform.db.selectFrom(table).select('vin').execute()).length,
      ),
    );
  }
  expect(await keptOn('2026-06-22')).toEqual([2, 39]);
  expect(await keptOn('2026-06-23')).toEqual([0, 0]);
});

test("the 2025 edition's thermal event, speeds and declared datum are taken", async () => {
  await using platform = await startPlatform({ env: { EVCS_GATEWAY_TOKEN: token } });
  const admin = await platform.signedIn('admin');
  const gateway = createTestClient(await platform.server('operations'), token);
  const other = 'TEST0000000000002';
  const reports = [
    at('11:00:00', { alarmLevel: 4, speed: 500 }),
    at('11:00:01', { vin: other, alarmLevel: 3, datum: 'wgs84' }),
    at('11:00:02', { speed: 500.1 }),
    at('11:00:03', { datum: 'Beijing 54' }),
  ];
  expect(await gateway.call(reportVehicles, { reports, datum: 'GCJ-02' })).toEqual({
    accepted: 2,
    rejected: [
      { index: 2, cause: expect.stringContaining('speed') },
      { index: 3, cause: expect.stringContaining('datum: Must be') },
    ],
  });
  expect(await admin.call(mapVehicles, { alarming: 'yes' })).toMatchObject({
    alarming: 2,
    thermalEvents: 1,
    points: [
      { id: vin, mark: 'thermalEvent', lng: 120.15, lat: 30.28 },
      { id: other, mark: 'alarming', lng: expect.closeTo(120.1547, 3) },
    ],
  });
});
