import {
  clearNotices,
  deleteAnnouncement,
  draftAnnouncement,
  editAnnouncement,
  listAnnouncements,
  listNotices,
  publishAnnouncement,
  withdrawAnnouncement,
} from '@evcs/contract/notices';
import { expect, test } from 'vitest';
import { seedAnnouncements } from '../../demo/seeds/announcements.ts';
import { transact } from '../../platform/db/transact.ts';
import { hangzhou, ningbo, operatorId, otherOperatorId } from '../../testing/examples.ts';
import type { TestClient } from '../../testing/test-client.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { postNotice } from './post-notice.ts';

const titles = async (client: TestClient) =>
  (await client.call(listNotices, {})).list.map(({ title }) => title).toReversed();

test('an announcement is drafted, published, withdrawn and published again', async () => {
  await using platform = await startPlatform();
  const admin = await platform.signedIn('admin');
  const official = await platform.signedIn('government');
  const wording = {
    title: '停机',
    titleEn: 'Downtime',
    body: '<p onclick="x()"><b>今晚</b><script>x()</script><img src=x><a href="javascript:x()">见</a></p>',
  };

  const empty = await admin.attempt(draftAnnouncement, { title: '空', body: '<p>&nbsp;</p>' });
  expect(empty).toMatchObject({ code: 400, msg: 'Write the text' });
  const local = await platform.signedIn('admin', { kind: 'regions', regionCodes: [hangzhou] });
  expect((await local.attempt(draftAnnouncement, wording)).code).toBe(403);

  const first = await admin.call(draftAnnouncement, wording);
  const second = await admin.call(editAnnouncement, { ...first, ...wording, title: '停机维护' });
  expect(await admin.attempt(editAnnouncement, { ...first, ...wording })).toMatchObject({
    code: 409,
    msg: expect.stringContaining('Someone else has changed'),
  });
  expect((await admin.attempt(publishAnnouncement, { ...second, audiences: [] })).code).toBe(400);
  expect(await titles(official)).toEqual([]);

  const audiences = ['government' as const, 'government' as const];
  const published = await admin.call(publishAnnouncement, { ...second, audiences });
  const { list } = await official.call(listNotices, {}, { 'accept-language': 'zh' });
  expect(list).toMatchObject([
    { title: '停机维护', notice: '<p><strong>今晚</strong><a>见</a></p>' },
  ]);
  expect(await titles(admin)).toEqual([]);
  expect((await admin.attempt(editAnnouncement, { ...published, ...wording })).code).toBe(409);
  expect((await admin.attempt(deleteAnnouncement, published)).code).toBe(409);

  await official.call(clearNotices, { throughId: String(list[0]?.id) });
  const withdrawn = await admin.call(withdrawAnnouncement, published);
  const again = await admin.call(publishAnnouncement, { ...withdrawn, audiences });
  expect(await titles(official)).toEqual(['Downtime']);
  await admin.call(withdrawAnnouncement, again);
  expect(await titles(official)).toEqual([]);

  await admin.call(deleteAnnouncement, await admin.call(draftAnnouncement, wording));
  expect((await admin.call(listAnnouncements, {})).items).toMatchObject([
    { status: 'withdrawn', audiences: ['government'], updatedBy: admin.username },
  ]);
});

test('a notice reaches only those it is addressed to, and each clears their own', async () => {
  await using platform = await startPlatform();
  await platform.addOperator(operatorId);
  await platform.addOperator(otherOperatorId);
  const admin = await platform.signedIn('admin');
  const finance = await platform.signedIn('finance');
  const operator = await platform.signedIn('operator', { kind: 'operator', operatorId });
  const city = await platform.signedIn('government', { kind: 'regions', regionCodes: [hangzhou] });
  const post = (name: string, to: Partial<Parameters<typeof postNotice>[1]> = {}) =>
    transact(platform.db, (tx) =>
      postNotice(tx, {
        audience: 'operations',
        kind: 'alarm',
        title: { zh: name, en: name },
        body: { zh: '', en: 'a <b>.csv' },
        postedAt: platform.now(),
        ...to,
      }),
    );

  await post('expired', { postedAt: new Date('2026-05-01') });
  await post('all', { link: { target: 'stationList', query: { q: 'S1' } } });
  await post('permitted', { permission: 'station:read' });
  await post('personal', { accountId: finance.accountId });
  await post('own', { audience: 'operator', operatorId });
  await post('rival', { audience: 'operator', operatorId: otherOperatorId });
  await post('here', { audience: 'government', cityCode: hangzhou });
  await post('elsewhere', { audience: 'government', cityCode: ningbo });

  expect(await titles(finance)).toEqual(['all', 'personal']);
  expect(await titles(operator)).toEqual(['own']);
  expect(await titles(city)).toEqual(['here']);
  const seen = await admin.call(listNotices, {});
  expect(seen).toMatchObject({
    total: 2,
    list: [{ title: 'permitted', notice: 'a &lt;b&gt;.csv' }, { link: { query: { q: 'S1' } } }],
  });

  await post('unseen');
  await admin.call(clearNotices, { throughId: String(seen.list[0]?.id) });
  expect(await titles(admin)).toEqual(['unseen']);
  expect(await titles(finance)).toEqual(['all', 'personal', 'unseen']);

  await seedAnnouncements(platform);
  await seedAnnouncements(platform);
  expect((await admin.call(listAnnouncements, {})).total).toBe(3);
});
