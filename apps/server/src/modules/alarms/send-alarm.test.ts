import { once } from 'node:events';
import { createServer } from 'node:http';
import { listAlarms } from '@evcs/contract/alarms';
import { expect, test, vi } from 'vitest';
import { registry } from '../../modules.ts';
import { operatorId } from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { startWorkers } from '../../transports/jobs/start-workers.ts';
import { checkAlarms } from './follow-episodes.ts';
import { sendAlarmJob } from './jobs.ts';

const patiently = { timeout: 60_000 };

test('a webhook that does not answer times out, and the alarm is sent by the next try', async () => {
  const tenSeconds = new AbortController();
  let calls = 0;
  await using robot = createServer((_request, response) =>
    ++calls === 1 ? tenSeconds.abort() : response.end(),
  ).listen(0, '127.0.0.1');
  await once(robot, 'listening');
  await using platform = await startPlatform({
    env: { EVCS_ALARM_WEBHOOK: `http://127.0.0.1:${Object(robot.address()).port}/` },
  });
  await platform.addOperator(operatorId);
  platform.setNow('2026-06-15T15:00:00+08:00');
  await checkAlarms(platform);
  const staff = await platform.signedIn('operations');
  const alarms = async () => (await staff.call(listAlarms, {})).items;

  {
    using timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(tenSeconds.signal);
    const sender = registry.workers.filter(({ kind }) => kind === sendAlarmJob);
    await using _workers = await startWorkers(platform, sender);
    await expect
      .poll(alarms, patiently)
      .toMatchObject([{ webhook: 'failed', webhookFailure: 'No answer in 10 seconds' }]);
    expect(timeout).toHaveBeenCalledWith(10_000);
  }
  await platform.runJobs();
  expect(await alarms()).toMatchObject([{ webhook: 'sent', webhookFailure: null }]);
  expect(calls).toBe(2);
});
