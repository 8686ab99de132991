import type { Report } from '@evcs/contract/reports';
import type { Language, Text } from '@evcs/domain/text';
import { isDividedCity } from '@evcs/domain/regions';
import { unknownKey } from '../stats/index.ts';
import { count, large, percent } from './words.ts';

type Facts = Pick<Report, 'totals' | 'parts' | 'incomplete' | 'isRunning'>;
/** A figure that is not known leaves its clause out. */
type Clause = Text | false;

const named = 8;

function change(ratio: number | null, zh: string, en: string): Clause {
  if (ratio === null) return false;
  const size = percent(Math.abs(ratio));
  if (size === percent(0)) return { zh: `${zh}持平`, en: `level with ${en}` };
  return ratio > 0
    ? { zh: `${zh}增长 ${size}`, en: `up ${size} on ${en}` }
    : { zh: `${zh}下降 ${size}`, en: `down ${size} on ${en}` };
}

function built({ totals, isRunning }: Facts): Clause[][] {
  const { stations, piles, connectors, ratedKw, addedStations, addedPiles } = totals;
  return [
    [
      {
        zh: `截至${isRunning ? '目前' : '月末'}，在运充电站 ${count(stations)} 座`,
        en: `In service ${isRunning ? 'so far' : "at the month's end"}: ${count(stations)} stations`,
      },
      piles !== null && { zh: `充电桩 ${count(piles)} 台`, en: `${count(piles)} piles` },
      connectors !== null && {
        zh: `充电枪 ${count(connectors)} 个`,
        en: `${count(connectors)} connectors`,
      },
      ratedKw !== null && {
        zh: `额定总功率 ${large(ratedKw, 'zh')}千瓦`,
        en: `${large(ratedKw, 'en')} kW of rated power`,
      },
    ],
    [
      {
        zh: `本月新增充电站 ${count(addedStations)} 座、充电桩 ${count(addedPiles)} 台`,
        en: `Stations added this month: ${count(addedStations)}; piles added: ${count(addedPiles)}`,
      },
    ],
  ];
}

function used({ totals }: Facts): Clause[][] {
  const { orders, energyKwh, totalAmount, timeUtilisation, powerUtilisation, availability } =
    totals;
  if (orders === 0) return [[{ zh: '本月没有已入账订单', en: 'No orders were booked this month' }]];
  return [
    [
      energyKwh !== null && {
        zh: `本月充电量 ${large(energyKwh, 'zh')}千瓦时`,
        en: `Charging delivered ${large(energyKwh, 'en')} kWh`,
      },
      change(totals.onPrevious.energyKwh, '环比', 'the month before'),
      change(totals.onYearBefore.energyKwh, '同比', 'the year before'),
    ],
    [
      { zh: `充电订单 ${count(orders)} 笔`, en: `Booked orders came to ${count(orders)}` },
      totalAmount !== null && {
        zh: `总金额 ${large(totalAmount, 'zh')}元`,
        en: `worth ${large(totalAmount, 'en')} yuan`,
      },
    ],
    [
      timeUtilisation !== null && {
        zh: `时间利用率 ${percent(timeUtilisation)}`,
        en: `time utilisation was ${percent(timeUtilisation)}`,
      },
      powerUtilisation !== null && {
        zh: `功率利用率 ${percent(powerUtilisation)}`,
        en: `power utilisation was ${percent(powerUtilisation)}`,
      },
      availability !== null && {
        zh: `设备可用率 ${percent(availability)}`,
        en: `availability was ${percent(availability)}`,
      },
    ],
  ];
}

function spread({ totals, parts, incomplete }: Facts): Clause[][] {
  const cities = parts.city.filter(({ key }) => key !== unknownKey);
  const counties = parts.county.filter(({ key }) => key !== unknownKey && !isDividedCity(key));
  const places = cities.length === 1 ? counties : cities;
  const leader = places.length > 1 ? places[0] : undefined;
  const share = Number(leader?.energyKwh ?? 0) / Number(totals.energyKwh);
  const bare = counties.filter(({ stations }) => stations === 0).map(({ name }) => name);
  const isLong = bare.length > named;
  return [
    [
      leader !== undefined &&
        share > 0 && {
          zh: `${leader.name}充电量最高，占 ${percent(share)}`,
          en: `${leader.name} led with ${percent(share)} of the energy`,
        },
    ],
    [
      bare.length > 0
        ? {
            zh: `${bare.slice(0, named).join('、')}${isLong ? `等 ${bare.length} 个区县` : ''}尚无在运充电站`,
            en: `No station is in service in ${bare.slice(0, named).join(', ')}${isLong ? ` and ${bare.length - named} more counties` : ''}`,
          }
        : { zh: '各区县均有在运充电站', en: 'Every county has a station in service' },
    ],
    [
      incomplete.length > 0 && {
        zh: `${incomplete.length} 家运营商的数据不完整，详见“数据完整性”`,
        en: `Operators with incomplete data: ${incomplete.length} (see “Data completeness”)`,
      },
    ],
  ];
}

/** Describes the month in three paragraphs: what is built, how it was used, and where it falls short. */
export function summarise(facts: Facts, language: Language): string[] {
  const [comma, stop] = language === 'zh' ? ['，', '。'] : [', ', '. '];
  return [built, used, spread].map((paragraph) =>
    paragraph(facts)
      .map((clauses) => clauses.flatMap((clause) => (clause ? clause[language] : [])).join(comma))
      .filter(Boolean)
      .map((sentence) => sentence.replace(/^./, (first) => first.toUpperCase()) + stop)
      .join('')
      .trim(),
  );
}
