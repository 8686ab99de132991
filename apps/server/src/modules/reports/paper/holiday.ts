/** Holidays move and differ in length, so every comparison here is of daily means. */
import { labels } from '@evcs/contract/labels';
import { statsLabels } from '@evcs/contract/stats';
import { formatKwh } from '@evcs/domain/energy';
import { siteKind } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import { addDays, dayMs, dayOf, periodKeysBetween } from '@evcs/domain/time';
import { maxBy, sumBy } from 'es-toolkit';
import { type Calendar, holidaysBetween } from '../../../platform/calendar.ts';
import { sheetOf } from '../../../platform/export/sheet.ts';
import { readCalendar, readPolicy } from '../../policy/index.ts';
import {
  analyse,
  changeOf,
  type Measures,
  nameOfGroup,
  partLabels,
  queryUsage,
  type Range,
  readCoverage,
  type StatsContext,
  totalLabel,
  type Window,
  windowOfDays,
} from '../../stats/index.ts';
import { holidayName } from '../subject.ts';
import {
  change,
  type Clause,
  count,
  dayName,
  daysName,
  kwh,
  percent,
  withFigures,
} from '../words.ts';
import { blocksIn, type Matter, placeGrouping, type Wording } from './blocks.ts';
import { kwhUnit } from './overview.ts';

const stationsShown = { least: 20, most: 100 };

/** Whole weeks keep the mix of weekdays. One that holds another holiday is passed over. */
function ordinaryWeeksBefore(calendar: Calendar, day: string, weeks: number): Range[] {
  return Array.from({ length: 52 }, (_, back) => ({
    from: addDays(day, -7 * (back + 1)),
    to: addDays(day, -7 * back - 1),
  }))
    .filter(({ from, to }) => holidaysBetween(calendar, from, to).length === 0)
    .slice(0, weeks)
    .toReversed();
}

function sameHolidayLastYear(calendar: Calendar, { from, to }: Range) {
  const names = holidaysBetween(calendar, from, to).flatMap((holiday) =>
    holiday.names.map(({ zh }) => zh),
  );
  const alike = holidaysBetween(calendar, addDays(from, -420), addDays(from, -310)).filter(
    (holiday) => holiday.names.some(({ zh }) => names.includes(zh)),
  );
  // Of two festivals that share this year's holiday, the longer one stands for both.
  return maxBy(alike, (holiday) => Date.parse(holiday.to) - Date.parse(holiday.from));
}

/** Daily means in Wh, null where the records do not cover the days. */
interface Means {
  name: string;
  holiday: number | null;
  ordinary: number | null;
  lastYear: number | null;
}

const kwhOf = (wh: number | null) => (wh === null ? null : formatKwh(Math.round(wh)));

const meansTable = (title: Text, label: Text) =>
  sheetOf<Means>(title, (column) => [
    column.text(label, (row) => row.name),
    column.kwh({ zh: '假期日均', en: 'Daily mean' }, (row) => kwhOf(row.holiday)),
    column.kwh({ zh: '平日日均', en: 'Ordinary mean' }, (row) => kwhOf(row.ordinary)),
    column.percent({ zh: '较平日', en: 'vs ordinary' }, (row) =>
      changeOf(row.holiday, row.ordinary),
    ),
    column.kwh({ zh: '上年假期日均', en: "Last year's mean" }, (row) => kwhOf(row.lastYear)),
    column.percent({ zh: '较上年', en: 'vs last year' }, (row) =>
      changeOf(row.holiday, row.lastYear),
    ),
  ]);

export async function holidaySections(
  context: StatsContext,
  { subject, figures }: Matter,
): Promise<Wording> {
  const { db, viewer, now } = context;
  const { filters } = subject;
  // A day that is still running would pull the mean down.
  const [to = subject.days.to] = [subject.days.to, addDays(dayOf(now()), -1)].toSorted();
  const days = { from: subject.days.from, to };
  if (to < days.from) {
    const pending = {
      zh: '假期第一天尚未结束，暂无日均数据',
      en: "The holiday's first day is not over, so it has no daily mean yet",
    };
    return (_facts, language) => [
      {
        title: { zh: '假期充电情况', en: 'Charging' }[language],
        blocks: blocksIn(language).paragraph([pending]),
      },
    ];
  }

  const { busyPercent, ordinaryWeeks } = await readPolicy(db, 'progress');
  const calendar = await readCalendar(db);
  const { all: covered } = await readCoverage(db, now(), viewer.scope, filters);
  const isCovered = (range: Range) =>
    windowOfDays(range).from >= covered.from && windowOfDays(range).until <= covered.until;
  const weeks = ordinaryWeeksBefore(calendar, days.from, ordinaryWeeks).filter(isCovered);
  const twin = sameHolidayLastYear(calendar, subject.days);
  const lastYear = twin && isCovered(twin) ? twin : undefined;
  const eachDay = periodKeysBetween('day', days.from, to).map((day) => ({ from: day, to: day }));
  const windows = {
    holiday: eachDay.filter(isCovered).map(windowOfDays),
    ordinary: weeks.map(windowOfDays),
    lastYear: lastYear ? [windowOfDays(lastYear)] : [],
  };
  const by = placeGrouping(figures);

  async function readMeans(grouping: 'station' | typeof by, kind?: number) {
    const usage = await queryUsage(db, {
      scope: viewer.scope,
      filters: { ...filters, siteKind: kind },
      range: days,
      groupBy: [grouping],
      extraWindows: Object.values(windows).flat(),
      measures: ['energyWh'],
      now: now(),
    });
    const meansOf = (name: string, sumIn: (window: Window) => Measures | undefined): Means => {
      const mean = (some: Window[]) =>
        some.length === 0
          ? null
          : sumBy(some, (window) => sumIn(window)?.energyWh ?? 0) /
            sumBy(some, ({ from, until }) => (until - from) / dayMs);
      return {
        name,
        holiday: mean(windows.holiday),
        ordinary: mean(windows.ordinary),
        lastYear: mean(windows.lastYear),
      };
    };
    return {
      total: meansOf('', usage.total),
      of: (key: string, name: string) =>
        meansOf(name, (window) => usage.groups(grouping, window).get(key)),
      daily: eachDay
        .filter(isCovered)
        .map((day) => ({ day: day.from, kwh: usage.total(windowOfDays(day)).energyWh / 1000 })),
    };
  }

  const { motorway } = siteKind.code;
  const [roads, everywhere] = [await readMeans('station', motorway), await readMeans(by)];
  const ranking = await analyse(
    context,
    {
      ...filters,
      ...days,
      siteKind: motorway,
      by: 'station',
      period: 'month',
      sort: '-timeUtilisation',
    },
    'groups',
  );
  const stations = ranking.groups.map((row, at) => ({
    ...row,
    ...roads.of(row.key, row.name),
    rank: at + 1,
    isBusy: (row.timeUtilisation ?? 0) * 100 > busyPercent,
  }));
  const busy = stations.filter(({ isBusy }) => isBusy);
  const stationTable = sheetOf<(typeof stations)[number]>(
    { zh: '高速服务区充电站排名', en: 'Motorway stations, ranked' },
    (column) => [
      column.count({ zh: '名次', en: 'Rank' }, (row) => row.rank),
      column.text(labels.station, (row) => row.name),
      column.percent(statsLabels.timeUtilisation, (row) => row.timeUtilisation),
      column.kwh({ zh: '假期日均', en: 'Daily mean' }, (row) => kwhOf(row.holiday)),
      column.percent({ zh: '较平日', en: 'vs ordinary' }, (row) =>
        changeOf(row.holiday, row.ordinary),
      ),
      column.percent({ zh: '较上年', en: 'vs last year' }, (row) =>
        changeOf(row.holiday, row.lastYear),
      ),
      column.text({ zh: '是否繁忙', en: 'Busy' }, (row, language) =>
        row.isBusy ? { zh: '繁忙', en: 'Busy' }[language] : '',
      ),
    ],
  );

  const ordinary = {
    zh: `较节前 ${weeks.length} 周的平日`,
    en: `the ${weeks.length} ordinary weeks before`,
  };
  const twinName = lastYear && holidayName(lastYear);
  function compared(who: Text, { total, daily }: typeof roads): Clause[][] {
    if (total.holiday === null)
      return [[{ zh: '假期尚无订单数据', en: 'There is no order data for the holiday' }]];
    const peak = maxBy(daily, (day) => day.kwh);
    const mean = kwh(total.holiday / 1000);
    return [
      [
        { zh: `${who.zh}日均充电量 ${mean.zh}`, en: `${who.en} delivered ${mean.en} a day` },
        change(changeOf(total.holiday, total.ordinary), ordinary),
        twinName &&
          change(changeOf(total.holiday, total.lastYear), {
            zh: `较${twinName.zh}`,
            en: twinName.en,
          }),
      ],
      [
        daily.length > 1 &&
          peak &&
          peak.kwh > 0 && {
            zh: `最高为${dayName(peak.day).zh}，达 ${kwh(peak.kwh).zh}`,
            en: `The peak was ${kwh(peak.kwh).en} on ${dayName(peak.day).en}`,
          },
      ],
    ];
  }

  return (facts, language) => {
    const { paragraph, chart, table, note } = blocksIn(language);
    const dailyChart = (title: Text, { total, daily }: typeof roads) =>
      chart(title, {
        unit: kwhUnit,
        bars: [
          ...(total.ordinary === null
            ? []
            : [
                {
                  label: { zh: '平日日均', en: 'Ordinary' }[language],
                  value: total.ordinary / 1000,
                },
              ]),
          ...daily.map((day) => ({
            label: language === 'zh' ? dayName(day.day).zh : day.day.slice(5),
            value: day.kwh,
            isMarked: true,
          })),
        ],
      });
    const span = daysName(days);
    const busiest = withFigures(stations.filter((row) => row.timeUtilisation).slice(0, 3), (row) =>
      percent(row.timeUtilisation ?? 0),
    );
    const shown = Math.min(stationsShown.most, Math.max(stationsShown.least, busy.length));
    const weekNames = weeks.map(daysName);
    const bases = {
      zh: `注：${weeks.length > 0 ? `平日为${weekNames.map(({ zh }) => zh).join('、')}，不含有节假日的周` : '节前的平日没有数据'}；${lastYear ? `上年假期为${lastYear.from.slice(0, 4)}年${daysName(lastYear).zh}` : '上年同一假期没有数据'}。`,
      en: `${weeks.length > 0 ? `The ordinary weeks are ${weekNames.map(({ en }) => en).join(', ')}; a week with a holiday is passed over` : 'The weeks before have no data'}. ${lastYear ? `Last year's holiday was ${daysName(lastYear).en}` : "Last year's holiday has no data"}.`,
    };
    const places = facts.parts[by].map(({ key }) =>
      everywhere.of(key, nameOfGroup(by, key, language)),
    );
    const onRoads =
      stations.length === 0
        ? paragraph([
            {
              zh: '范围内没有高速公路服务区充电站',
              en: 'There is no motorway station in this scope',
            },
          ])
        : [
            paragraph(
              ...compared(
                {
                  zh: `${span.zh}，${count(stations.length)} 座高速公路服务区充电站`,
                  en: `From ${span.en}, ${count(stations.length)} motorway stations`,
                },
                roads,
              ),
              [
                busy.length > 0
                  ? {
                      zh: `${busy.length} 座充电站的时间利用率高于 ${busyPercent}%`,
                      en: `Stations above ${busyPercent}% time utilisation: ${busy.length}`,
                    }
                  : {
                      zh: `没有充电站的时间利用率高于 ${busyPercent}%`,
                      en: `No station was above ${busyPercent}% time utilisation`,
                    },
                busiest.en !== '' && { zh: `居前的是${busiest.zh}`, en: `led by ${busiest.en}` },
              ],
            ),
            dailyChart({ zh: '高速服务区每日充电量', en: 'Motorway energy by day' }, roads),
            table(stationTable, stations, { shown }),
            stations.length > shown
              ? note({
                  zh: `注：仅列前 ${shown} 座，全部见工作簿。`,
                  en: `The first ${shown}. The workbook has them all.`,
                })
              : [],
          ].flat();
    return [
      { title: { zh: '高速公路服务区', en: 'Motorways' }[language], blocks: onRoads },
      {
        title: { zh: '全部充电站', en: 'All stations' }[language],
        blocks: [
          paragraph(...compared({ zh: '假期全部充电站', en: 'All stations' }, everywhere)),
          dailyChart({ zh: '每日充电量', en: 'Energy by day' }, everywhere),
          table(
            meansTable({ zh: '各地日均充电量', en: 'Daily means by place' }, partLabels[by]),
            [...places, { ...everywhere.total, name: totalLabel[language] }],
            { endsInTotal: true },
          ),
          note(bases),
        ].flat(),
      },
    ];
  };
}
