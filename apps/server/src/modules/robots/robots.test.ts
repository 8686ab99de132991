import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { approveRobot, listRobots, removeRobot, setRobot } from '@evcs/contract/robots';
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { transact } from '../../platform/db/transact.ts';
import { aStation, operatorId } from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { postToRobot, tellRobot } from './tell-robot.ts';
import { listStations } from '@evcs/contract/assets';
import {
  draftRectification,
  issueRectification,
  withdrawRectification,
} from '@evcs/contract/rectifications';
import { saveStations } from '../asset-changes/save-stations.ts';

async function start(env: Record<string, string>) {
  const held = new AsyncDisposableStack();
  const robot = { isDown: false, urls: [] as string[], taken: [] as string[] };
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      robot.urls.push(String(request.url));
      if (!robot.isDown) robot.taken.push(Object(body).text.content);
      return response.end(JSON.stringify({ errcode: robot.isDown ? 310_000 : 0 }));
    });
  });
  await once(held.use(server).listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${Object(server.address()).port}/robot/send`;
  const platform = held.use(await startPlatform({ env }));
  await platform.addOperator(operatorId);
  return Object.assign(held, {
    platform,
    robot,
    address,
    own: await platform.signedIn('operator', { kind: 'operator', operatorId }),
    staff: await platform.signedIn('operations'),
    tell: (text: string) =>
      transact(platform.db, (tx) => tellRobot(tx, platform, operatorId, text)),
  });
}

test('a robot is called only once approved, and gets a burst as signed digests that lose nothing', async () => {
  await using scene = await start({ EVCS_PRIVATE_PEERS: 'loopback' });
  const { platform, robot, address, own, staff, tell } = scene;
  const given = {
    format: 'dingtalk',
    url: `${address}?access_token=the-key`,
    secret: 'SEC1',
  } as const;
  const replaced = await own.call(setRobot, given);
  const { id } = await own.call(setRobot, given);
  await tell('too early');
  await platform.runJobs();
  expect(robot.urls).toEqual([]);
  expect(await staff.attempt(approveRobot, { id: replaced.id })).toMatchObject({ code: 404 });

  await staff.call(approveRobot, { id });
  await platform.runJobs();
  expect(robot.taken).toEqual([expect.stringContaining('机器人已启用')]);
  expect(robot.urls[0]).toMatch(/access_token=the-key&timestamp=\d+&sign=./);

  const texts = range(200).map((at) => `整改通知 <${at}> ${'站'.repeat(40)}`);
  for (const text of texts) await tell(text);
  robot.isDown = true;
  await expect(postToRobot(platform, operatorId)).rejects.toThrow('310000');
  const { items } = await own.call(listRobots, {});
  expect(items).toMatchObject([
    { address, state: 'approved', failure: expect.stringContaining('310000') },
  ]);
  expect(
    JSON.stringify(await platform.db.selectFrom('auditChanges').selectAll().execute()),
  ).not.toContain('the-key');

  robot.isDown = false;
  await postToRobot(platform, operatorId);
  expect(robot.urls).toHaveLength(6);
  for (const minute of [1, 2, 3]) {
    platform.setNow(new Date(platform.now().getTime() + minute * 60_000));
    await postToRobot(platform, operatorId);
  }
  const lines = robot.taken.join('\n');
  expect(texts.filter((text) => lines.split(text).length !== 2)).toEqual([]);
  expect(Math.max(...robot.taken.map((text) => Buffer.byteLength(text)))).toBeLessThanOrEqual(2048);

  await own.call(removeRobot, { id });
  expect((await staff.call(listRobots, {})).total).toBe(0);
});

test('a robot is told of a notice when it is issued, with any phone number masked', async () => {
  await using scene = await start({ EVCS_PRIVATE_PEERS: 'loopback' });
  const { platform, robot, address, staff } = scene;
  await staff.call(setRobot, { operatorId, format: 'wecom', url: address });
  await saveStations(platform, { operatorId, stations: [aStation('S1')] });
  const [station] = (await staff.call(listStations, {})).items;
  const { id } = await staff.call(draftRectification, {
    station: station!.id,
    cause: 'complaint',
    demand: '请整改',
  });
  await platform.runJobs();
  expect(robot.taken).toHaveLength(1);
  await staff.call(issueRectification, { id });
  await staff.call(withdrawRectification, { id, reason: '请联系 13800001234' });
  await platform.runJobs();
  expect(robot.taken[1]).toMatch(/收到整改通知：整改〔2026〕0001号[^]*已撤销[^]*138\*{4}1234/);
});

test('an approved robot at a private address is not called unless the settings allow it', async () => {
  await using scene = await start({ EVCS_PRIVATE_PEERS: '' });
  const { platform, robot, address, staff } = scene;
  await staff.call(setRobot, { operatorId, format: 'wecom', url: address });
  await expect(postToRobot(platform, operatorId)).rejects.toThrow('not a public address');
  expect(robot.urls).toEqual([]);
});
