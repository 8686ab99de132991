import { removals } from '@evcs/contract/asset-changes';
import { correctChange, dismissChange, previewCorrection } from '@evcs/contract/asset-history';
import { listAvailability } from '@evcs/contract/availability';
import { listLogEntries } from '@evcs/contract/system-log';
import { connectorStatus, stationStatus } from '@evcs/domain/enums';
import { afterAll, describe, expect, test } from 'vitest';
import { hangzhou, ningbo, yinzhou } from '../../testing/examples.ts';
import { openRegister, pile, startPullingPlatform, station } from '../../testing/register-scene.ts';
import { measureAvailabilityJob } from '../availability/measure.ts';
import { checkBooks } from '../checks/check-books.ts';

const platform = await startPullingPlatform();
afterAll(() => platform[Symbol.asyncDispose]());

const reason = '运营商来函说明';
const inHangzhou = { cityCode: hangzhou };
const inNingbo = { cityCode: ningbo };

type Register = Awaited<ReturnType<typeof openRegister>>;

/** Previews a correction and makes it. The preview must have said what it then does. */
async function correct(register: Register, asset: string, field: string, from?: string) {
  const { id } = await register.lastChange(asset, field);
  const preview = await register.call(previewCorrection, { id, from });
  expect(await register.call(correctChange, { id, from, reason })).toEqual(preview);
  expect(await checkBooks(platform)).toEqual([]);
  return preview;
}

async function moveStationInJune(register: Register) {
  await register.push(station('A', [pile('A1', 60)]));
  await register.bill('A1-1', '2026-01-20');
  await register.bill('A1-1', '2026-02-20');
  await register.goTo('2026-06-15');
  await register.push(station('A', [pile('A1', 60)], { areaCode: yinzhou }));
  return register.lastChange('A', 'place');
}

test('a wrong area code is corrected from a day, after a preview that changes nothing, and is logged', async () => {
  await using register = await openRegister(platform);
  const { id } = await moveStationInJune(register);
  const some = { stations: 1, piles: 1, ratedKw: 60, orders: 1, totalAmount: '26.00' };
  const none = { stations: 0, piles: 0, ratedKw: 0, orders: 0, totalAmount: '0.00' };
  expect(await register.call(previewCorrection, { id, from: '2026-02-01' })).toMatchObject({
    ordersRecounted: 1,
    places: [
      { ...inHangzhou, before: some, after: none },
      { ...inNingbo, before: none, after: some },
    ],
  });
  expect(await register.figuresOn('2026-02-20', inHangzhou)).toEqual([1, 1, 60, 1]);

  await correct(register, 'A', 'place', '2026-02-01');
  expect(await register.figuresOn('2026-01-20', inHangzhou)).toEqual([1, 1, 60, 1]);
  expect(await register.figuresOn('2026-02-20', inHangzhou)).toEqual([0, 0, 0, 0]);
  expect(await register.figuresOn('2026-02-20', inNingbo)).toEqual([1, 1, 60, 1]);
  const change = await register.lastChange('A', 'place');
  expect(change).toMatchObject({ state: 'corrected', day: '2026-02-01', reason });
  const log = await register.call(listLogEntries, { username: change.decidedBy! });
  expect(JSON.stringify(log.items)).toContain(correctChange.action?.en);

  await correct(register, 'A', 'place', '2026-01-01');
  expect(await register.changes({ event: 'opened', ...inNingbo })).toHaveLength(1);
  await correct(register, 'A', 'place', '2026-03-01');
  expect(await register.figuresOn('2026-02-20', inHangzhou)).toEqual([1, 1, 60, 1]);
  expect(await register.figuresOn('2026-03-01', inNingbo)).toEqual([1, 1, 60, 0]);
});

test('only staff who manage the whole operator may correct, from a day that is not after the change', async () => {
  await using register = await openRegister(platform);
  const { operatorId } = register;
  const { id } = await moveStationInJune(register);
  const input = { id, from: '2026-02-01', reason };
  const local = (city: string) =>
    platform.signedIn('operations', { kind: 'regions', regionCodes: [city] });
  const refused = [
    [await local(ningbo), [403]],
    [await local('330300'), [404]],
    [await platform.signedIn('finance'), [403]],
    [await platform.signedIn('government'), [403, 404]],
    [await platform.signedIn('operator', { kind: 'operator', operatorId }), [403, 404]],
  ] as const;
  for (const [client, codes] of refused) {
    expect(codes).toContain(
      (await client.attempt(previewCorrection, { id, from: input.from })).code,
    );
    expect(codes).toContain((await client.attempt(correctChange, input)).code);
  }
  for (const from of [undefined, '2026-06-16'])
    expect(await register.attempt(correctChange, { ...input, from })).toMatchObject({ code: 400 });
  const added = await register.lastChange('A', 'added');
  expect(await register.attempt(correctChange, { ...input, id: added.id })).toMatchObject({
    code: 409,
  });
  expect(await register.figuresOn('2026-02-20', inHangzhou)).toEqual([1, 1, 60, 1]);
});

test("correcting a pile's power also corrects the connectors that changed with it", async () => {
  await using register = await openRegister(platform);
  await register.push(station('A', [pile('A1', 6)]));
  await register.bill('A1-1', '2026-02-20', 50);
  await register.goTo('2026-06-15');
  await register.push(station('A', [pile('A1', 60)]));
  expect(await register.figuresOn('2026-02-20')).toEqual([1, 1, 6, 0]);
  expect(await correct(register, 'A1', 'power', '2026-01-01')).toMatchObject({ ordersReleased: 1 });
  expect(await register.figuresOn('2026-02-20')).toEqual([1, 1, 60, 1]);
});

test('correcting the return of a station that was removed by mistake brings its equipment back too', async () => {
  await using register = await openRegister(platform);
  await register.push(station('A', [pile('A1', 60)]));
  const { id } = (await register.lastChange('A', 'added')).asset;
  await register.call(removals.stations.remove, { id });
  await register.goTo('2026-04-01');
  await register.call(removals.stations.restore, { id });
  await correct(register, 'A', 'presence', '2026-03-01');
  expect(await register.figuresOn('2026-03-15')).toEqual([1, 1, 60, 0]);
});

test('availability that was measured follows a correction, and no other change', async () => {
  await using register = await openRegister(platform);
  const { operatorId } = register;
  const measured = async () =>
    (
      await register.call(listAvailability, { operatorId, from: '2026-03-01', to: '2026-03-01' })
    ).items.map(({ id }) => id);
  await register.push(station('A', [pile('A1', 60)]));
  await register.simulator.push('notification_stationStatus', {
    connectorCode: 'A1-1',
    status: connectorStatus.code.idle,
  });
  await register.goTo('2026-03-02');
  await platform.jobs.enqueue(platform.db, measureAvailabilityJob, {});
  await platform.runJobs();
  await register.push(
    station('A', [pile('A1', 60)], { areaCode: yinzhou, status: stationStatus.code.closed }),
  );
  expect(await measured()).toEqual([hangzhou]);
  await correct(register, 'A', 'place', '2026-03-01');
  expect(await measured()).toEqual([ningbo]);
  await correct(register, 'A', 'status', '2026-03-01');
  expect(await measured()).toEqual([]);
});

describe('a station that states no date', () => {
  test('is in service from the day to which its opening is corrected', async () => {
    await using register = await openRegister(platform);
    const undated = { inServiceOn: undefined };
    await register.push(
      station('A', [], { ...undated, status: stationStatus.code.underConstruction }),
    );
    await register.goTo('2026-06-15');
    await register.push(station('A', [pile('A1', 60)], undated));
    await correct(register, 'A', 'status', '2026-04-01');
    expect(await register.figuresOn('2026-03-31')).toEqual([0, 0, 0, 0]);
    expect(await register.figuresOn('2026-04-01')).toEqual([1, 1, 60, 0]);
  });

  test('is in service from the day to which the arrival of a pile is corrected', async () => {
    await using register = await openRegister(platform);
    await register.push(station('A', [pile('P', 60)]));
    await register.goTo('2026-06-15');
    await register.push(
      station('A', []),
      station('B', [pile('P', 60)], { areaCode: yinzhou, inServiceOn: undefined }),
    );
    await correct(register, 'P', 'station', '2026-04-01');
    expect(await register.figuresOn('2026-04-01', inNingbo)).toEqual([1, 1, 60, 0]);
    await correct(register, 'P', 'station', '2026-05-01');
    expect(await register.figuresOn('2026-04-30', inNingbo)).toEqual([0, 0, 0, 0]);
    expect(await register.figuresOn('2026-05-01', inNingbo)).toEqual([1, 1, 60, 0]);
  });
});

describe('a changed in-service date', () => {
  const dated = (inServiceOn: string) => station('A', [pile('A1', 60)], { inServiceOn });

  test('waits for staff, and is asked about once', async () => {
    await using register = await openRegister(platform);
    await register.push(dated('2026-01-01'), dated('2025-06-01'), dated('2025-06-01'));
    expect(await register.changes({ state: 'waiting' })).toMatchObject([
      { before: '2026-01-01', after: '2025-06-01' },
    ]);
    expect(await register.figuresOn('2025-06-01')).toEqual([0, 0, 0, 0]);

    expect(await correct(register, 'A', 'inServiceOn')).toMatchObject({
      from: '2025-06-01',
      places: [{ before: { stations: 0 }, after: { stations: 1, piles: 1 } }],
    });
    expect(await register.figuresOn('2025-06-01')).toEqual([1, 1, 60, 0]);
    expect(await register.changes({ event: 'opened' })).toMatchObject([{ day: '2025-06-01' }]);
  });

  test('that staff dismiss is not asked about again', async () => {
    await using register = await openRegister(platform);
    await register.push(dated('2026-01-01'), dated('2026-02-01'));
    const { id } = await register.lastChange('A', 'inServiceOn');
    await register.call(dismissChange, { id, reason });
    await register.pull(dated('2026-02-01'));
    expect(await register.changes({ state: 'waiting' })).toEqual([]);
    expect(await register.figuresOn('2026-01-01')).toEqual([1, 1, 60, 0]);
  });

  test('holds for the piles with which the station opened, wherever they are now', async () => {
    await using register = await openRegister(platform);
    const other = (code: string, kw: number) =>
      station('B', [pile(code, kw)], { areaCode: yinzhou });
    await register.push(station('A', [pile('P', 60)]), other('Q', 7));
    await register.goTo('2026-04-01');
    await register.push(
      station('A', [pile('Q', 7)], { inServiceOn: '2026-02-01' }),
      other('P', 60),
    );
    await correct(register, 'A', 'inServiceOn');
    expect(await register.figuresOn('2026-01-15')).toEqual([1, 1, 7, 0]);

    await register.push(station('A', [pile('Q', 7)], { inServiceOn: '2025-06-01' }));
    await correct(register, 'A', 'inServiceOn');
    expect(await register.figuresOn('2025-06-01')).toEqual([1, 1, 60, 0]);
  });
});

test('a correction at the station that a pile has left keeps the sums of its new station right', async () => {
  await using register = await openRegister(platform);
  await register.push(station('A', [pile('P', 60)]));
  await register.goTo('2026-04-01');
  await register.push(
    station('A', [], { status: stationStatus.code.closed }),
    station('B', [pile('P', 60)], { areaCode: yinzhou }),
  );
  await correct(register, 'A', 'status', '2026-01-01');
  expect((await register.analyse('2026-04-01', '2026-04-01')).totals.addedPiles).toBe(1);
});
