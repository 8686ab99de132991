import type { OutputOf } from '@evcs/contract/endpoint';
import type { AttentionReason, Concern, getAttention } from '@evcs/contract/overview';
import { showCell } from '@evcs/domain/reports';
import { metricProfiles } from '@evcs/domain/targets';
import type { Text } from '@evcs/domain/text';
import { dayOf, formatDateTime } from '@evcs/domain/time';
import { sumBy } from 'es-toolkit';
import type { Where } from '../../platform/db/conditions.ts';
import { readAvailabilityBy } from '../availability/index.ts';
import { hasFeedOn, lastStatusAt, silenceMs } from '../operators/index.ts';
import { readPolicy } from '../policy/index.ts';
import { countOverdue } from '../rectifications/index.ts';
import {
  changeOf,
  compareRange,
  dataUpTo,
  nameGroups,
  queryUsage,
  readCoverage,
  type StatsContext,
  unknownKey,
  windowsOf,
} from '../stats/index.ts';
import { readProgress } from '../targets/index.ts';
import { focusOf } from './focus.ts';

/** The worst is the one whose reasons weigh most. A reason's `size`, from 0 to 1, orders those of one cause. */
const weights: Record<AttentionReason['cause'], number> = {
  silent: 5,
  overdue: 4,
  availability: 3,
  target: 2,
  energy: 2,
  late: 1,
};

const percent = (share: number | null) => showCell('percent', share);

export async function readAttention(
  context: StatsContext,
  where: Where,
): Promise<OutputOf<typeof getAttention>> {
  const { db, viewer, province } = context;
  const now = context.now();
  const { range: days, parts, city } = focusOf(context, where);
  const range = compareRange(days, now);
  const [coverage, usage, { fallPercent }, { lowAvailabilityPercent }, feeds, progress] =
    await Promise.all([
      readCoverage(db, now, viewer.scope),
      queryUsage(db, {
        scope: viewer.scope,
        filters: where,
        range: days,
        groupBy: [parts, 'operator'],
        extraWindows: windowsOf([{ ...range, yearBefore: undefined }]),
        measures: ['energyWh'],
        now,
      }),
      readPolicy(db, 'progress'),
      readPolicy(db, 'rectification'),
      db
        .selectFrom('operators')
        .select(['id', lastStatusAt.as('heardAt')])
        .where(hasFeedOn)
        .execute(),
      viewer.permissions.includes('target:read')
        ? readProgress(context, { year: Number(dayOf(now).slice(0, 4)) })
        : undefined,
    ]);
  const widest = city?.code ?? province.code;
  const lagging = (progress?.items ?? []).filter(
    ({ pace, level, regionCode, parentCode }) =>
      pace === 'farBehind' &&
      level === parts &&
      (parentCode ?? widest) === widest &&
      (!where.countyCode || regionCode === where.countyCode),
  );

  async function concernsBy(kind: Concern['kind']) {
    const [available, overdue] = await Promise.all([
      readAvailabilityBy(context, { ...where, ...days }, kind),
      viewer.permissions.includes('rectification:read')
        ? countOverdue(db, viewer.scope, where, kind, now)
        : new Map<string, number>(),
    ]);
    const before = range.previous && usage.groups(kind, range.previous);
    const keys = new Set([
      ...usage.groups(kind).keys(),
      ...(before?.keys() ?? []),
      ...available.keys(),
      ...overdue.keys(),
    ]);
    keys.delete(unknownKey);
    const groups = await nameGroups(db, viewer, province, { ...where, by: kind }, [...keys]);

    return groups.map(({ key, name }) => {
      const reasons: (AttentionReason & { size: number })[] = [];
      const add = (
        cause: AttentionReason['cause'],
        size: number,
        text: Text,
        rest?: Pick<AttentionReason, 'metric'>,
      ) => reasons.push({ cause, size: Math.min(1, size), text: text[viewer.language], ...rest });

      const heardAt = kind === 'operator' && feeds.find(({ id }) => id === key)?.heardAt;
      if (heardAt && now.getTime() - heardAt.getTime() > silenceMs) {
        const since = formatDateTime(heardAt).slice(5, 16);
        add('silent', 1, { zh: `${since} 起未报送状态`, en: `No status since ${since}` });
      }
      const notices = overdue.get(key) ?? 0;
      if (notices > 0)
        add('overdue', notices / 100, {
          zh: `${notices} 份整改逾期`,
          en: `Overdue notices: ${notices}`,
        });
      const share = available.get(key) ?? 1;
      if (share * 100 < lowAvailabilityPercent)
        add('availability', 1 - share, {
          zh: `可用率仅 ${percent(share)}`,
          en: `Availability only ${percent(share)}`,
        });
      const behind = lagging.filter(({ regionCode }) => kind !== 'operator' && regionCode === key);
      if (behind[0]) {
        const { metric, completion } = behind[0];
        const { zh, en } = metricProfiles[metric].label;
        const more =
          behind.length > 1
            ? { zh: `，共 ${behind.length} 项明显滞后`, en: `; ${behind.length} are far behind` }
            : { zh: '', en: '' };
        add(
          'target',
          1 - (completion ?? 0),
          {
            zh: `${zh}目标仅完成 ${percent(completion)}${more.zh}`,
            en: `${en}: ${percent(completion)} of the target${more.en}`,
          },
          { metric },
        );
      }
      const covered = kind === 'operator' ? coverage.operators.get(key) : coverage.all;
      const lastDay = covered && dataUpTo(range.whole, covered, coverage.now);
      const isComparable =
        covered && !lastDay && (range.previous?.from ?? -Infinity) >= covered.from;
      const fall = isComparable
        ? -(
            changeOf(usage.groups(kind).get(key)?.energyWh ?? 0, before?.get(key)?.energyWh ?? 0) ??
            0
          )
        : 0;
      if (fall * 100 >= fallPercent)
        add('energy', fall, {
          zh: `充电量较前 30 天下降 ${percent(fall)}`,
          en: `Energy down ${percent(fall)} on the 30 days before`,
        });
      if (lastDay && kind === 'operator')
        add('late', 0, { zh: `数据只报到 ${lastDay}`, en: `Data only up to ${lastDay}` });
      return { kind, key, name, reasons };
    });
  }

  const concerns = (await Promise.all([concernsBy(parts), concernsBy('operator')]))
    .flat()
    .filter(({ reasons }) => reasons.length > 0);
  const weightOf = ({ reasons }: (typeof concerns)[number]) =>
    sumBy(reasons, ({ cause, size }) => weights[cause] + size);
  const items = concerns.toSorted((a, b) => weightOf(b) - weightOf(a));
  return {
    ...days,
    items: items.map(({ reasons, ...concern }) => ({
      ...concern,
      reasons: reasons.map(({ size: _size, ...reason }) => reason),
    })),
  };
}
