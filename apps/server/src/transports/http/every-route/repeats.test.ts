import { hash } from 'node:crypto';
import type { Endpoint } from '@evcs/contract/endpoint';
import { revealLinkKeys, rotateLinkKeys } from '@evcs/contract/links';
import { draftAnnouncement } from '@evcs/contract/notices';
import { issueMonthlyReport } from '@evcs/contract/reports';
import { createRule } from '@evcs/contract/subsidies';
import { addTask } from '@evcs/contract/tasks';
import { createUser } from '@evcs/contract/users';
import { afterAll, expect, test } from 'vitest';
import type { Tables } from '../../../platform/db/tables.ts';
import { aRule } from '../../../testing/examples.ts';
import { newKey } from '../../../testing/money.ts';
import { startPlatform } from '../../../testing/test-platform.ts';

const platform = await startPlatform();
afterAll(() => platform[Symbol.asyncDispose]());
const admin = await platform.signedIn('admin');
const rowsOf = (table: keyof Tables) => platform.db.selectFrom(table).selectAll().execute();
const password = 'a long password 1';
const user = {
  audience: 'operations',
  username: 'clerk',
  displayName: 'Clerk',
  password,
  roles: ['finance'],
  departmentId: null,
  scope: null,
};

test.for<[keyof Tables, Endpoint, Record<string, unknown>]>([
  ['subsidyRules', createRule, aRule],
  ['announcements', draftAnnouncement, { title: 'News', body: '<p>Text</p>' }],
  ['tasks', addTask, { kind: 'forget-idempotency-keys', schedule: '0 3 * * *', start: false }],
  ['issuedReports', issueMonthlyReport, { month: '2026-05' }],
  ['accounts', createUser, user],
])('a retried creation adds one row to %s', async ([table, endpoint, input]) => {
  const before = await rowsOf(table);
  const key = newKey();
  const [first, twin] = await Promise.all([1, 2].map(() => admin.call(endpoint, input, key)));
  expect([twin, await admin.call(endpoint, input, key)]).toEqual([first, first]);
  expect(await rowsOf(table)).toHaveLength(before.length + 1);
});

test('a retry with corrected input is told that the first try took effect', async () => {
  const key = newKey();
  await admin.call(createRule, aRule, key);
  expect(await admin.attempt(createRule, { ...aRule, name: 'Corrected' }, key)).toMatchObject({
    code: 409,
    msg: expect.stringContaining('took effect'),
  });
});

test('keys are rotated once, and nothing secret is kept with an Idempotency-Key', async () => {
  const id = 'MA0000001';
  await platform.addOperator(id);
  const key = newKey();
  const keys = await admin.call(rotateLinkKeys, { id, overlapHours: 1 }, key);
  expect(await admin.attempt(rotateLinkKeys, { id, overlapHours: 1 }, key)).toMatchObject({
    code: 409,
    msg: expect.stringContaining('reveal them'),
  });
  expect(await admin.call(revealLinkKeys, { id, direction: 'inbound' }, newKey())).toEqual(keys);

  const input = createUser.input.parse({ ...user, username: 'second' });
  await admin.call(createUser, input, newKey());
  const quickHash = hash('sha256', JSON.stringify([createUser.path, input]));
  const kept = JSON.stringify(await rowsOf('idempotencyKeys'));
  expect(
    [...Object.values(keys), password, quickHash].filter((each) => kept.includes(each)),
  ).toEqual([]);
});
