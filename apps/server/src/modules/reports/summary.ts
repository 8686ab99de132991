import type { MonthlyReport } from '@evcs/contract/reports';
import type { LikeForLike } from '@evcs/contract/stats';
import type { Language, Text } from '@evcs/domain/text';
import { isDividedCity } from '@evcs/domain/regions';
import { unknownKey } from '../stats/index.ts';
import { change, type Clause, count, large, percent, prose, type Terms } from './words.ts';

type Facts = Pick<MonthlyReport, 'totals' | 'parts' | 'incomplete' | 'isRunning' | 'likeForLike'>;

const named = 8;

function built({ totals, isRunning }: Facts, { within, end }: Terms): Clause[][] {
  const { stations, piles, connectors, ratedKw, addedStations, addedPiles } = totals;
  const { stationsWithoutPiles, pilesWithoutPower } = totals;
  return [
    [
      {
        zh: `截至${isRunning ? '目前' : end.zh}，在运充电站 ${count(stations)} 座`,
        en: `In service ${isRunning ? 'so far' : `at ${end.en}`}: ${count(stations)} stations`,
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
      Boolean(stationsWithoutPiles) && {
        zh: `其中 ${count(stationsWithoutPiles ?? 0)} 座充电站的桩数未知，未计入桩数`,
        en: `Stations whose number of piles is unknown, and not counted: ${count(stationsWithoutPiles ?? 0)}`,
      },
    ],
    [
      Boolean(pilesWithoutPower) && {
        zh: `${count(pilesWithoutPower ?? 0)} 台充电桩的功率未知，未计入总功率`,
        en: `Piles whose power is unknown, and not counted: ${count(pilesWithoutPower ?? 0)}`,
      },
    ],
    [
      {
        zh: `${within.zh}新增充电站 ${count(addedStations)} 座、充电桩 ${count(addedPiles)} 台`,
        en: `Stations added ${within.en}: ${count(addedStations)}; piles added: ${count(addedPiles)}`,
      },
    ],
  ];
}

function listed(groups: readonly { name: string }[]): Text {
  const names = groups.slice(0, named).map(({ name }) => name);
  const more = groups.length - names.length;
  return {
    zh: `${names.join('、')}${more > 0 ? `等 ${groups.length} 家` : ''}`,
    en: `${names.join(', ')}${more > 0 ? ` and ${more} more` : ''}`,
  };
}

/** Says who joined or fell silent, and how the energy of the others changed. */
function sameOperators(alike: LikeForLike['onPrevious'], base: Terms['onPrevious']): Clause[] {
  if (!alike || !base) return [];
  const { against, en } = base;
  const [joined, silent] = [listed(alike.joined), listed(alike.fellSilent)];
  const energy = change(alike.energyKwh, base);
  return [
    alike.joined.length > 0 && {
      zh: `${against}，${joined.zh}新接入`,
      en: `against ${en}, ${joined.en} joined`,
    },
    alike.fellSilent.length > 0 && {
      zh: `${alike.joined.length > 0 ? '' : `${against}，`}${silent.zh}数据中断或未报齐`,
      en: `${alike.joined.length > 0 ? '' : `against ${en}, `}${silent.en} fell silent or has yet to report`,
    },
    energy && {
      zh: `按可比口径，充电量${energy.zh}`,
      en: `and like for like, energy is ${energy.en}`,
    },
  ];
}

function used(
  { totals, likeForLike }: Facts,
  { within, onPrevious, onYearBefore }: Terms,
): Clause[][] {
  const { orders, energyKwh, totalAmount, timeUtilisation, powerUtilisation, availability } =
    totals;
  if (!totals.isCovered)
    return [
      [
        {
          zh: `${within.zh}尚无订单数据`,
          en: `There is no order data for ${within.en.replace(/^in /, '')}`,
        },
      ],
    ];
  if (orders === 0)
    return [[{ zh: `${within.zh}没有已入账订单`, en: `No orders were booked ${within.en}` }]];
  return [
    [
      energyKwh !== null && {
        zh: `${within.zh}充电量 ${large(energyKwh, 'zh')}千瓦时`,
        en: `Charging delivered ${large(energyKwh, 'en')} kWh`,
      },
      onPrevious && change(totals.onPrevious.energyKwh, onPrevious),
      onYearBefore && change(totals.onYearBefore.energyKwh, onYearBefore),
    ],
    sameOperators(likeForLike.onPrevious, onPrevious),
    sameOperators(likeForLike.onYearBefore, onYearBefore),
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

/** Describes the period in three paragraphs: what is built, how it was used, and where it falls short. */
export const summarise = (facts: Facts, terms: Terms, language: Language): string[] =>
  [built(facts, terms), used(facts, terms), spread(facts)].map((sentences) =>
    prose(sentences, language),
  );
