import { EventEmitter } from 'node:events';
import { everything } from '@evcs/domain/scope';
import { expect, onTestFinished, test, vi } from 'vitest';
import { saveStations } from '../../modules/asset-changes/save-stations.ts';
import { bookBills } from '../../modules/orders/bills/book-bills.ts';
import type { LiveChanges } from '../../platform/live.ts';
import { aBill, aStation, hangzhou, ningbo, operatorId } from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { streamChanges } from './stream-changes.ts';

test('a change reaches those whose scope it is in, and no one else', async () => {
  await using platform = await startPlatform();
  await platform.addOperator(operatorId);
  await saveStations(platform, { operatorId, stations: [aStation('S1')] });
  const app = await platform.server('government');
  const listen = async (cityCode: string) => {
    const { token } = await platform.signedIn('government', {
      kind: 'regions',
      regionCodes: [cityCode],
    });
    const answer = await app.inject({
      url: '/api/live/orders',
      headers: { token },
      payloadAsStream: true,
    });
    const heard: string[] = [];
    answer
      .stream()
      .on('data', (chunk) => heard.push(...(String(chunk).match(/(?<=event: )\w+/g) ?? [])));
    return heard;
  };
  const outside = await listen(ningbo);
  const inside = await listen(hangzhou);

  for (const orderNo of ['A', 'B']) {
    const before = inside.length;
    await bookBills(platform, { operatorId, source: 'feed', bills: [aBill(orderNo)] });
    await vi.waitFor(() => expect(inside.slice(before)).toContain('changed'), 30_000);
  }
  expect(outside).toEqual(['ready']);
});

test('a reader that takes no events is dropped, and one that does is kept', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const changes: LiveChanges = new EventEmitter();
  const open = () => streamChanges(changes, 'orders', everything, {}).body;
  const [stalled, reading] = [open(), open().resume()];
  for (let event = 0; event < 60; event++) {
    changes.emit('missed');
    await vi.advanceTimersByTimeAsync(500);
  }
  expect([stalled.destroyed, reading.destroyed]).toEqual([true, false]);
  expect(changes.listenerCount('change')).toBe(1);
  reading.destroy();
});
