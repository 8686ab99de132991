import { addDays, dayOf } from '@evcs/domain/time';
import { dataOf, type Query, signIn } from './api.ts';
import type { Username } from './load/parties.ts';
import { medianTime, round, seconds, timed } from './measure.ts';
import type { Part } from './part.ts';

const today = dayOf(new Date());
const year = today.slice(0, 4);
const days = { from: addDays(today, -30), to: addDays(today, -1) };

const shared: [string, Query?][] = [
  ['/overview'],
  ['/to-do'],
  ['/stats', { ...days, period: 'day' }],
];
const official: typeof shared = [...shared, ['/overview/attention'], [`/targets/${year}`]];

/** The calls that each home page makes. */
const homes: [string, Username, typeof shared][] = [
  ['The province', 'gov', official],
  ['A city', 'gov-city', official],
  [
    'An operator',
    'operator',
    [
      ...shared,
      ['/rectifications', { view: 'toReply', sort: 'dueOn', pageSize: 10 }],
      ['/operator-scores'],
      ['/grant-claims', { waiting: 'submit', sort: '-amount', pageSize: 10 }],
      ['/workbench/own'],
      ['/stats/stations', days],
    ],
  ],
  [
    'Staff',
    'admin',
    [
      ...shared,
      ['/workbench'],
      ['/workbench/feeds', { pageSize: 200 }],
      ['/stats', { from: today, to: today, period: 'hour' }],
      ['/stats', { ...days, by: 'operator' }],
    ],
  ],
];

export const measureHomes: Part = async ({ full }) => {
  const results = [];
  for (const [reader, username, calls] of homes) {
    const get = await signIn(full, username);
    const times = [];
    for (const [path, query] of calls)
      times.push({ path, ms: await medianTime(() => dataOf(get(path, query))) });
    results.push({
      work: `${reader}'s home page`,
      result: times
        .toSorted((a, b) => b.ms - a.ms)
        .slice(0, 3)
        .map(({ path, ms }) => `${path} ${round(ms)} ms`)
        .join(', '),
      baseline: '',
      target: '200 ms for each call',
      met: times.every(({ ms }) => ms <= 200),
    });
  }
  const get = await signIn(full, 'admin');
  const ms = await timed(async () => {
    const response = await get('/reports/document', { period: days.from.slice(0, 4) });
    if (!response.ok) throw new Error(`The report was refused: ${await response.text()}`);
    await response.arrayBuffer();
  });
  return [
    ...results,
    {
      work: "A year's report in Word",
      result: seconds(ms),
      baseline: '',
      target: '10 s',
      met: ms <= 10_000,
    },
  ];
};
