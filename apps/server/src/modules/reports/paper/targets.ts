import { type Progress, targetLabels as names } from '@evcs/contract/targets';
import { metricProfiles, paceLabels, type TargetMetric, targetMetrics } from '@evcs/domain/targets';
import type { Text } from '@evcs/domain/text';
import { labelWithUnit } from '@evcs/domain/units';
import { sheetOf } from '../../../platform/export/sheet.ts';
import { nameOfRegion } from '../../../platform/viewer.ts';
import type { StatsContext } from '../../stats/index.ts';
import { readProgress } from '../../targets/index.ts';
import { type Clause, count, dayName, kwh, large, percent, withFigures } from '../words.ts';
import { blocksIn, type Matter, type Wording } from './blocks.ts';

function amountOf(metric: TargetMetric, amount: number): Text {
  if (metric === 'energyKwh') return kwh(amount);
  if (metric === 'ratedKw')
    return { zh: `${large(amount, 'zh')}千瓦`, en: `${large(amount, 'en')} kW` };
  return {
    zh: `${count(amount)} ${{ publicPiles: '台', motorwayStations: '座' }[String(metric)] ?? '个'}`,
    en: count(amount),
  };
}

const progressTable = (hasRegions: boolean) =>
  sheetOf<Progress>({ zh: '年度目标任务进展', en: 'Progress against targets' }, (column) => [
    ...(hasRegions
      ? [column.text(names.region, (row, language) => nameOfRegion(row.regionCode, language))]
      : []),
    column.text(
      names.metric,
      ({ metric }, language) =>
        labelWithUnit(metricProfiles[metric].label, metricProfiles[metric].unit)[language],
    ),
    column.number(names.baseline, (row) => row.baseline),
    column.number(names.target, (row) => row.target),
    column.number({ zh: '期末', en: 'Actual' }, (row) => row.actual),
    column.percent(names.completion, (row) => row.completion),
    column.text(names.pace, ({ pace }, language) => pace && paceLabels[pace].label[language]),
  ]);

function shortfall({ metric, completion, gap, monthlyPace }: Progress): Clause[] {
  const { zh, en } = metricProfiles[metric].label;
  const [missing, pace] = [amountOf(metric, gap ?? 0), amountOf(metric, monthlyPace ?? 0)];
  const share = percent(completion ?? 0);
  return [
    {
      zh: `${zh}完成率 ${share}，距目标还差 ${missing.zh}`,
      en: `${en}: ${share} done, and ${missing.en} short`,
    },
    monthlyPace !== null && {
      zh: `此后每月需完成 ${pace.zh}`,
      en: `which takes ${pace.en} a month`,
    },
  ];
}

/** Progress as it stood at the period's end. A target is a region's, so an operator's report has none. */
export async function targetsSection(
  context: StatsContext,
  { subject: { days, scope, filters } }: Matter,
): Promise<Wording> {
  if (filters.operatorId || !context.viewer.permissions.includes('target:read')) return () => [];
  const year = Number(days.to.slice(0, 4));
  const { items, elapsed, asOf } = await readProgress(
    { ...context, viewer: { ...context.viewer, scope } },
    { year, until: days.to },
  );
  const set = items.filter(({ target }) => target !== null);
  const own = set
    .filter(({ parentCode }) => parentCode === null)
    .toSorted(
      (a, b) =>
        a.regionCode.localeCompare(b.regionCode) ||
        targetMetrics.indexOf(a.metric) - targetMetrics.indexOf(b.metric),
    );
  const widest = new Set(
    items.filter(({ parentCode }) => parentCode === null).map(({ regionCode }) => regionCode),
  );
  const parts = set.filter(({ parentCode }) => widest.has(parentCode ?? ''));
  const isBehind = ({ pace }: Progress) => pace === 'behind' || pace === 'farBehind';
  const isOver = elapsed >= 1;

  return (_facts, language) => {
    if (own.length + parts.length === 0) return [];
    const { paragraph, table, note } = blocksIn(language);
    const many = (test: (item: Progress) => boolean, zh: string, en: string): Clause => {
      const { length } = own.filter(test);
      return length > 0 && { zh: `${length} 项${zh}`, en: `${length} ${en}` };
    };
    const laggards = targetMetrics.flatMap((metric) => {
      const behind = parts.filter((item) => item.metric === metric && item.pace === 'farBehind');
      const named = behind
        .slice(0, 3)
        .map((item) => ({ ...item, name: nameOfRegion(item.regionCode, language) }));
      const listed = withFigures(named, ({ completion }) => percent(completion ?? 0));
      const { zh, en } = metricProfiles[metric].label;
      const more =
        behind.length > 3
          ? { zh: `等 ${behind.length} 个地区`, en: ` and ${behind.length - 3} more` }
          : { zh: '', en: '' };
      return behind.length > 0
        ? [
            [
              {
                zh: `${zh}方面，${listed.zh}${more.zh}明显滞后`,
                en: `${en}: ${listed.en}${more.en} lag far behind`,
              },
            ],
          ]
        : [];
    });
    const blocks = [
      paragraph(
        [
          !isOver && {
            zh: `截至${dayName(asOf).zh}，序时进度为 ${percent(elapsed)}`,
            en: `By ${dayName(asOf).en}, ${percent(elapsed)} of the year had passed`,
          },
        ],
        [
          own.length > 0 && {
            zh: `${year}年的 ${own.length} 项目标中`,
            en: `Of the ${own.length} targets for ${year}`,
          },
          many(({ pace }) => pace === 'met', '已完成', 'met'),
          many(({ pace }) => pace === 'onTrack', '达到序时进度', 'on track'),
          many(isBehind, isOver ? '未完成' : '落后于序时进度', isOver ? 'missed' : 'behind'),
          many(({ pace }) => pace === null, '缺少数据', 'without data'),
        ],
        ...(widest.size === 1 ? own.filter(isBehind).map(shortfall) : []),
      ),
      table(progressTable(widest.size > 1), own),
      own.length > 0
        ? note({
            zh: '注：完成率 =（期末 − 上年末）÷（目标 − 上年末）。',
            en: 'Completion = (actual − baseline) ÷ (target − baseline).',
          })
        : [],
      paragraph(
        ...laggards.map((clauses, at) => [
          at === 0 && { zh: '从各地完成率看', en: 'By their own completion' },
          ...clauses,
        ]),
      ),
    ];
    return blocks.flat().length > 0
      ? [
          {
            title: { zh: '目标任务进展', en: 'Targets' }[language],
            needs: 'target:read',
            blocks: blocks.flat(),
          },
        ]
      : [];
  };
}
