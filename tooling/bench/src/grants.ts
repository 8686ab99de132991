import { setTimeout as sleep } from 'node:timers/promises';
import type { ProgrammeDetail } from '@evcs/contract/grant-programmes';
import { addDays, dayOf } from '@evcs/domain/time';
import { changesAs, dataOf, signIn } from './api.ts';
import { interrupted } from './interrupt.ts';
import { counted, medianTime, round, seconds, timed, timedWithMemory } from './measure.ts';
import type { Part, Site } from './part.ts';

const to = addDays(dayOf(new Date()), -1);
/** The budget is too small, so that every award must be shrunk. */
const terms = { name: 'A year', kind: 'operating', from: addDays(to, -364), to, budget: '100000' };

async function estimate(site: Site) {
  const [get, send] = [await signIn(site, 'admin'), await changesAs(site, 'admin')];
  const shown = new Set<number>();
  let path = '';
  const work = await timedWithMemory(site.server.process.pid, async () => {
    path = `/grant-programmes/${(await send<{ id: string }>('/grant-programmes', terms)).id}`;
    for (;;) {
      await sleep(250, undefined, { signal: interrupted });
      const { progress, hasFailed } = await dataOf<ProgrammeDetail>(get(path));
      if (hasFailed) throw new Error('The estimate failed.');
      if (progress === null) return;
      shown.add(progress);
    }
  });
  const listMs = await medianTime(() => dataOf(get(`${path}/estimate`)));
  const summaryMs = await medianTime(() => dataOf(get(`${path}/summary`)));
  const { version } = await dataOf<ProgrammeDetail>(get(path));
  const rateMs = await timed(() => send(path, { ...terms, version, rate: '0.12' }, 'PUT'));
  await send(path, {}, 'DELETE');
  return { ...work, steps: shown.size, listMs, summaryMs, rateMs };
}

export const measureGrants: Part = async ({ full, tenth }) => {
  const [small, large] = [await estimate(tenth), await estimate(full)];
  return [
    {
      work: `A year's estimate of grants for ${counted(full.size.stations)} stations`,
      result: `${seconds(large.ms)} in ${large.steps} steps of progress, ${large.megabytes} MB. Its list ${round(large.listMs)} ms, its sums ${round(large.summaryMs)} ms, another rate ${seconds(large.rateMs)}`,
      baseline: `${seconds(small.ms)} for ${counted(tenth.size.stations)}`,
      target: 'under a minute, with progress',
      met: large.ms < 60_000 && large.steps > 1,
    },
  ];
};
