import { setTimeout as sleep } from 'node:timers/promises';
import type { AssessmentDetail } from '@evcs/contract/assessments';
import type { Page } from '@evcs/contract/list';
import { addDays, periodDays, periodKey, startOfDay } from '@evcs/domain/time';
import { changesAs, dataOf, type Query, signIn } from './api.ts';
import { interrupted } from './interrupt.ts';
import { largestCity, type Username } from './load/parties.ts';
import { counted, medianTime, round, seconds, timedWithMemory } from './measure.ts';
import type { Part, Site } from './part.ts';

const thisQuarter = periodDays(periodKey('quarter', new Date()));
const period = periodKey('quarter', startOfDay(addDays(thisQuarter.from, -1)));

async function assess(site: Site) {
  const [get, send] = [await signIn(site, 'admin'), await changesAs(site, 'admin')];
  let id = '';
  const work = await timedWithMemory(site.server.process.pid, async () => {
    ({ id } = await send<{ id: string }>('/assessments', { period }));
    for (let status = 'computing'; status === 'computing';) {
      await sleep(250, undefined, { signal: interrupted });
      const assessment = await dataOf<AssessmentDetail>(get(`/assessments/${id}`));
      if (assessment.hasFailed) throw new Error('The assessment failed.');
      ({ status } = assessment);
    }
  });
  // A kept database has its published assessment from an earlier run.
  const { items } = await dataOf<Page<{ id: string }>>(
    get('/assessments', { period, status: 'published' }),
  );
  if (!items[0]) await send(`/assessments/${id}/publish`);
  const published = items[0]?.id ?? id;

  const lists: [name: string, Username, path: string, Query?][] = [
    ['stations', 'admin', 'stations'],
    ['stations, compared', 'admin', 'stations', { against: id }],
    ['stations of grade C in a city', 'admin', 'stations', { grade: 'C', cityCode: largestCity }],
    ['stations by a word', 'admin', 'stations', { q: '人民医院' }],
    ['stations, as an operator', 'operator', 'stations'],
    ['rankings, compared', 'admin', 'summary', { against: id }],
    ['rankings, as an operator', 'operator', 'summary'],
    ['remedies', 'admin', 'remedies'],
  ];
  const times = new Map<string, number>();
  for (const [name, username, path, query] of lists) {
    const read = await signIn(site, username);
    times.set(
      name,
      await medianTime(() => dataOf(read(`/assessments/${published}/${path}`, query))),
    );
  }
  if (items[0]) await send(`/assessments/${id}`, {}, 'DELETE');
  return { ...work, times };
}

export const measureAssessment: Part = async ({ full, tenth }) => {
  const [small, large] = [await assess(tenth), await assess(full)];
  return [
    {
      work: `A quarter's assessment of ${counted(full.size.stations)} stations`,
      result: `${seconds(large.ms)}, ${large.megabytes} MB`,
      baseline: `${seconds(small.ms)} and ${small.megabytes} MB for ${counted(tenth.size.stations)}`,
      target: 'under 2 minutes and 500 MB',
      met: large.ms < 120_000 && large.megabytes < 500,
    },
    ...[...large.times].map(([name, ms]) => ({
      work: `Its ${name}`,
      result: `${round(ms)} ms`,
      baseline: `${round(small.times.get(name) ?? NaN)} ms at a tenth`,
      target: '100 ms',
      met: ms <= 100,
    })),
  ];
};
