import assert from 'node:assert/strict';
import { addDays, dayOf } from '@evcs/domain/time';
import { signIn } from './api.ts';
import { serve } from './evcs.ts';
import { counted, round, seconds, timedWithMemory } from './measure.ts';
import type { Figure, Part, Site } from './part.ts';
import { historyDays } from './size.ts';

/** Ten times the rows may take this many times as long, which leaves room for noise. */
const linear = 12;

/** On a server of its own, whose memory holds nothing else. */
async function exportDays({ url, size }: Site, format: string, days: number) {
  await using server = await serve(url);
  const get = await signIn({ server }, 'admin');
  const from = addDays(dayOf(new Date()), -historyDays / 2);
  const rows = (size.orders / historyDays) * days;
  const cost = await timedWithMemory(server.process.pid, async () => {
    const response = await get('/orders/export', { format, from, to: addDays(from, days - 1) });
    assert.ok(response.ok && response.body, `The export answered ${response.status}.`);
    let lines = 0;
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
    }
    if (format === 'csv') assert.equal(lines, rows + 1);
  });
  return { ...cost, rows };
}

export const measureExports: Part = async ({ full }) => {
  const figures: Figure[] = [];
  for (const format of ['csv', 'xlsx']) {
    const small = await exportDays(full, format, historyDays / 100);
    const large = await exportDays(full, format, historyDays / 10);
    figures.push({
      work: `Exporting ${counted(large.rows)} orders as ${format}`,
      result: `${seconds(large.ms)} (${round(large.ms / small.ms)} ×), ${large.megabytes} MB`,
      baseline: `${seconds(small.ms)} and ${small.megabytes} MB for ${counted(small.rows)}`,
      target: `at most ${linear} ×, under 500 MB`,
      met: large.ms / small.ms <= linear && large.megabytes < 500,
    });
  }
  return figures;
};
