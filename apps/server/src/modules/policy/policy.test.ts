import { listContacts, revealContact } from '@evcs/contract/contacts';
import { getLoad } from '@evcs/contract/load';
import { editCalendar, getCalendar, policySections } from '@evcs/contract/policy';
import { afterAll, expect, test } from 'vitest';
import { aStation, hangzhou, operatorId, otherOperatorId } from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { saveStations } from '../asset-changes/save-stations.ts';
import { readPolicy } from './index.ts';

const platform = await startPlatform();
afterAll(() => platform[Symbol.asyncDispose]());
const chief = await platform.signedIn('supervisor');
const local = await platform.signedIn('supervisor', { kind: 'regions', regionCodes: [hangzhou] });
const official = await platform.signedIn('government');

test("only the province's supervisors change a rule, within its range and not over a colleague's change", async () => {
  const { get, save } = policySections.find(({ section }) => section === 'dataAudit')!;
  const read = await official.call(get, {});
  expect(read).toMatchObject({ powerFactor: 1.1, lowestPrice: 0.2 });
  const changed = { ...read, powerFactor: 1.15 };
  for (const other of [local, official])
    expect(await other.attempt(save, changed)).toMatchObject({ code: 403 });
  expect(await chief.attempt(save, { ...read, powerFactor: 0.5 })).toMatchObject({ code: 400 });
  await chief.call(save, changed);
  expect(await chief.attempt(save, { ...read, twinMetres: 30 })).toMatchObject({ code: 409 });
  expect(await readPolicy(platform.db, 'dataAudit')).toMatchObject({
    powerFactor: 1.15,
    twinMetres: 20,
  });
});

test('a changed day holds for the statistics until it is returned to the national calendar', async () => {
  const days = { from: '2026-06-10', to: '2026-06-10' };
  const shown = async () => (await official.call(getLoad, days)).days[0];
  expect(await official.call(getCalendar, { year: 2026 })).toContainEqual(
    expect.objectContaining({ day: '2026-10-01', kind: 'holiday', isEdited: false }),
  );
  expect(await chief.attempt(editCalendar, { ...days, kind: 'holiday' })).toMatchObject({
    code: 400,
  });
  await chief.call(editCalendar, { ...days, kind: 'holiday', name: '省运会' });
  expect(await shown()).toMatchObject({ isWorkingDay: false, holiday: '省运会' });
  await chief.call(editCalendar, { ...days, kind: 'published' });
  expect(await shown()).toMatchObject({ isWorkingDay: true, holiday: null });
});

test('a year that is not published has the days off that the law fixes by date', async () => {
  const days = await official.call(getCalendar, { year: 2099 });
  expect(days.map(({ day }) => day.slice(5)).join()).toBe('01-01,05-01,05-02,10-01,10-02,10-03');
  expect(days[0]).toMatchObject({ kind: 'holiday', name: "New Year's Day" });
});

test('a supervisor has the contacts of the operators in her scope, and an official has none', async () => {
  for (const id of [operatorId, otherOperatorId]) await platform.addOperator(id);
  await platform.db.updateTable('operators').set({ contactPhone: '13800001234' }).execute();
  await saveStations(platform, { operatorId, stations: [aStation('S1')] });
  expect((await local.call(listContacts, {})).items).toMatchObject([
    { operatorId, contactPhone: '138****1234' },
  ]);
  expect(await local.call(revealContact, { id: operatorId })).toEqual({
    contactPhone: '13800001234',
  });
  expect(await local.attempt(revealContact, { id: otherOperatorId })).toMatchObject({ code: 404 });
  expect(await official.attempt(listContacts, {})).toMatchObject({ code: 403 });
});
