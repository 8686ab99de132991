import assert from 'node:assert/strict';
import { finished } from 'node:stream/promises';
import { addDays, dayOf } from '@evcs/domain/time';
import copyStreams from 'pg-copy-streams';
import { signIn } from './api.ts';
import { connect } from './database.ts';
import { serve } from './evcs.ts';
import { counted, round, seconds, timed, timedWithMemory } from './measure.ts';
import type { Part, Site } from './part.ts';
import { historyDays } from './size.ts';

const most = { timesCopy: 5, timesTenth: 11, megabytes: 500 };

const firstDay = () => addDays(dayOf(new Date()), -historyDays / 2);

/** The export's own query, which the database writes as CSV and nobody reads. */
async function copyDays({ url }: Site, days: number): Promise<number> {
  await using connection = await connect(url);
  await connection.query('set jit = off');
  const rows = `
    select *, (select name from operators where id = orders.operator_id) as operator_name,
      (select name from stations where id = orders.station_id) as station_name,
      exists (select from order_conflicts where order_id = orders.id and state = 'waiting') as has_conflict
    from orders where ended_at >= '${firstDay()}' and ended_at < '${addDays(firstDay(), days)}'
    order by ended_at desc, id desc`;
  return await timed(() =>
    finished(connection.query(copyStreams.to(`copy (${rows}) to stdout (format csv)`)).resume()),
  );
}

/** On a server of its own, whose memory holds nothing else. */
async function exportDays({ url, size }: Site, format: string, days: number) {
  await using server = await serve(url);
  const get = await signIn({ server }, 'admin');
  const from = firstDay();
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
  const days = historyDays / 10;
  // The first COPY brings the orders into memory for both.
  await copyDays(full, days);
  const copyMs = await copyDays(full, days);
  const csv = await exportDays(full, 'csv', days);
  const small = await exportDays(full, 'xlsx', days / 10);
  const large = await exportDays(full, 'xlsx', days);
  const against = (format: string, cost: typeof csv, baseMs: number, times: number) => ({
    work: `Exporting ${counted(cost.rows)} orders as ${format}`,
    result: `${seconds(cost.ms)} (${round(cost.ms / baseMs)} ×), ${cost.megabytes} MB`,
    target: `at most ${times} ×, under ${most.megabytes} MB`,
    met: cost.ms / baseMs <= times && cost.megabytes < most.megabytes,
  });
  return [
    {
      ...against('csv', csv, copyMs, most.timesCopy),
      baseline: `${seconds(copyMs)} to COPY the same query`,
    },
    {
      ...against('xlsx', large, small.ms, most.timesTenth),
      baseline: `${seconds(small.ms)} and ${small.megabytes} MB for ${counted(small.rows)}`,
    },
  ];
};
