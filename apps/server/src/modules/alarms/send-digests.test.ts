import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { startPlatform } from '../../testing/test-platform.ts';
import { checkAlarms } from './follow-episodes.ts';
import { sendAlarm } from './send-alarm.ts';

/** A robot with WeCom's limits, and as many silent operators as are asked for, each with an alarm. */
async function startStorm(format: string, count: number) {
  const held = new AsyncDisposableStack();
  const robot = { isDown: false, overLimit: 0, times: [] as number[], taken: [] as string[] };
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      const content: string = Object(body).text?.content ?? JSON.stringify(body);
      const now = platform.now().getTime();
      robot.times.push(now);
      const isTooOften = robot.times.filter((time) => time >= now - 60_000).length > 20;
      const isOver = format !== 'json' && (isTooOften || Buffer.byteLength(content) > 2048);
      if (isOver) robot.overLimit++;
      else if (!robot.isDown) robot.taken.push(content);
      return response.end(JSON.stringify({ errcode: isOver || robot.isDown ? 45009 : 0 }));
    });
  });
  await once(held.use(server).listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${Object(server.address()).port}/`;
  const platform = held.use(
    await startPlatform({ env: { EVCS_ALARM_WEBHOOK: url, EVCS_ALARM_FORMAT: format } }),
  );
  const ids = Array.from({ length: count }, (_, index) => `STORM${1000 + index}`);
  for (const id of ids) await platform.addOperator(id, '示例运营商');
  platform.setNow('2026-06-15T15:00:00+08:00');
  await checkAlarms(platform);
  return {
    platform,
    robot,
    ids,
    told: () => (robot.taken.join().match(/STORM\d+/g) ?? []).toSorted(),
    /** The ids of the operators whose alarm is in this state. */
    async inState(state: 'waiting' | 'sent' | 'failed') {
      const alarms = platform.db.selectFrom('alarms').select('operatorId');
      const rows = await alarms.where('webhook', '=', state).execute();
      return rows.map(({ operatorId }) => operatorId).toSorted();
    },
    later: (seconds: number) =>
      platform.setNow(new Date(platform.now().getTime() + seconds * 1000)),
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}

test.for([
  ['dingtalk', 4],
  ['json', 44],
] as const)('44 alarms reach a %s webhook in %i posts', async ([format, posts]) => {
  await using storm = await startStorm(format, 44);
  await storm.platform.runJobs();
  expect(storm.told()).toEqual(storm.ids);
  expect(await storm.inState('sent')).toEqual(storm.ids);
  expect(storm.robot.taken).toHaveLength(posts);
});

test('senders at once stay within the limits, through an outage, and tell of each alarm once', async () => {
  await using storm = await startStorm('wecom', 30);
  const { platform, robot } = storm;
  // Each of these is too long for a post by itself.
  const cause = { zh: '很长的原因'.repeat(150), en: 'A long cause' };
  await platform.db.updateTable('alarms').set({ cause }).execute();
  for (let round = 0; round < 16; round++) {
    robot.isDown = round === 2 || round === 3;
    await Promise.allSettled([1, 2, 3].map((id) => sendAlarm(platform, id)));
    expect(await storm.inState('sent')).toEqual(storm.told());
    if (round === 3) expect(await storm.inState('failed')).not.toEqual([]);
    storm.later(30);
  }
  expect(storm.told()).toEqual(storm.ids);
  expect(robot.overLimit).toBe(0);
});

test('the next check sends what a robot refused until its job gave up', async () => {
  await using storm = await startStorm('wecom', 2);
  storm.robot.isDown = true;
  await expect(storm.platform.runJobs()).rejects.toThrow('45009');
  expect(await storm.inState('failed')).toEqual(storm.ids);
  storm.robot.isDown = false;
  storm.later(7200);
  await checkAlarms(storm.platform);
  await storm.platform.runJobs();
  expect(storm.told()).toEqual(storm.ids);
});
