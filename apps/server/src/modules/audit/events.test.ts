import { createImport } from '@evcs/contract/imports';
import { listMembers } from '@evcs/contract/members';
import { getMenuTree, updateMenu } from '@evcs/contract/menus';
import { issueReport } from '@evcs/contract/reports';
import { signIn } from '@evcs/contract/session';
import { listLogEntries } from '@evcs/contract/system-log';
import { listTasks, pauseTask, runTask } from '@evcs/contract/tasks';
import { expect, test } from 'vitest';
import { operatorId } from '../../testing/examples.ts';
import { startSupervision } from '../../testing/supervision-scene.ts';
import { testPassword } from '../../testing/test-platform.ts';
import { installTasks } from '../tasks/index.ts';
import { purgeRunsJob } from '../tasks/record-run.ts';

test('the log has exports, the cause of a failed sign-in, and only so many refusals', async () => {
  await using scene = await startSupervision();
  const { platform } = scene;
  const [admin, staff, official] = [
    await platform.signedIn('admin'),
    await platform.signedIn('operations'),
    await scene.city(),
  ];
  const stranger = await platform.stranger('operations');
  for (const [username = '', password] of [
    ['nobody', 'x'],
    [staff.username, 'wrong'],
    [official.username, testPassword],
  ])
    await stranger.attempt(signIn, { username, password });
  const logged = async (kind: 'sign-in' | 'export' | 'refusal') =>
    (await admin.call(listLogEntries, { kind, pageSize: 100 })).items;
  expect((await logged('sign-in')).map(({ detail }) => detail)).toEqual([
    'The account belongs to another console',
    'The password is wrong',
    'There is no such account',
  ]);

  const app = await platform.server('operations');
  await app.inject({
    url: `/api/statements/export?month=2025-10&operatorId=${operatorId}&q=13800001234`,
    headers: { token: admin.token },
  });
  expect(await logged('export')).toMatchObject([
    {
      username: admin.username,
      subject: '运营商对账单 2025-10 示例甲.csv',
      detail: `month=2025-10, operatorId=${operatorId}, q=138****1234`,
    },
  ]);

  const auditor = await platform.signedIn('audit-admin');
  for (let call = 0; call < 40; call++) await auditor.attempt(listMembers, {});
  const refusals = await logged('refusal');
  expect(refusals).toHaveLength(30);
  expect(refusals[0]).toMatchObject({
    subject: 'GET /api/members',
    succeeded: false,
    detail: expect.stringMatching(/lack the permission.*rest are not recorded/),
  });
});

test('the log names a report, an import, a task and a menu in words', async () => {
  await using scene = await startSupervision();
  const admin = await scene.platform.signedIn('admin');
  await installTasks(scene.platform, [purgeRunsJob]);
  const [task] = (await admin.call(listTasks, {})).items;
  const [menu] = await admin.call(getMenuTree, { audience: 'operator' });
  await admin.call(issueReport, { period: '2025-10' });
  await admin.call(createImport, {
    operatorId,
    kind: 'orders',
    fileName: '十月账单.csv',
    fileBytes: 10,
  });
  await admin.call(runTask, { id: task?.id ?? '' });
  await admin.call(pauseTask, { id: task?.id ?? '' });
  await admin.call(updateMenu, {
    audience: 'operator',
    id: menu?.id ?? '',
    version: menu?.version ?? 1,
    hidden: true,
  });
  expect((await admin.call(listLogEntries, {})).items.map(({ subject }) => subject)).toEqual([
    'Home',
    'Drop old task runs',
    'Drop old task runs',
    '十月账单.csv',
    'Zhejiang charging report, October 2025',
  ]);
  expect((await admin.call(listLogEntries, { q: '十月账' })).total).toBe(1);
});
