/** The three tables that people bring as files: targets, townships, and vehicles with private piles. */
import { labels } from '@evcs/contract/labels';
import { maxTarget, targetLabels as names } from '@evcs/contract/targets';
import { placeOfCode } from '@evcs/domain/regions';
import { holdsPlace } from '@evcs/domain/scope';
import { metricProfiles, type TargetMetric, targetMetrics } from '@evcs/domain/targets';
import type { Text } from '@evcs/domain/text';
import { dayOf } from '@evcs/domain/time';
import { detailOf } from '../../platform/registry.ts';
import type { Official } from '../../platform/viewer.ts';
import {
  askAboutFigures,
  dateTime,
  energy,
  type Field,
  field,
  fold,
  identifier,
  type Measure,
  measured,
  shortTable,
  type TableRow,
  textOf,
} from '../imports/index.ts';
import { regionsOf, type TargetRegion, unknownRegion } from './regions.ts';
import { detailLabels } from '@evcs/contract/asset-details';

const named = ({ zh, en }: Text) => [zh, en] as const;

const regionColumns = {
  regionCode: field(
    ...named(names.regionCode),
    identifier,
    '行政区划代码|区划代码|地区代码|行政区划编码|adcode',
    '代码|编码|code',
  ),
  region: field(
    ...named(names.region),
    textOf(50),
    '地区名称|行政区划|行政区|区域|region name',
    '单位|名称|name',
  ),
  city: field(...named(labels.city), textOf(50), '市|城市|设区市|所属地市'),
  county: field(...named(labels.county), textOf(50), '县区|县市区|区县市|县'),
};
const namesRegion = ['regionCode', 'region', 'city', 'county'];

/** Gives a function that finds the one region in scope which a row names, or rejects the row. Nothing is guessed. */
function regionFinder(official: Official) {
  const regions = regionsOf(official);
  const cityOf = ({ code }: TargetRegion) =>
    official.province.cities.find((city) => city.counties.some((county) => county.code === code));
  const spellingsOf = ({ code, name: { zh, en } }: Pick<TargetRegion, 'code' | 'name'>) =>
    [code, zh, en, zh.length > 2 ? zh.replace(/[省市县区]$/, '') : zh].map(fold);
  const spellings = regions.map((region) => {
    const [own, city] = [spellingsOf(region), cityOf(region)];
    const ofCity = city ? spellingsOf(city) : own;
    const whole = region.level === 'province' ? ['全省', '全市', '全区'] : [];
    return {
      region,
      ofCity,
      own: new Set([
        ...own,
        ...whole,
        ...ofCity.flatMap((first) => own.map((last) => first + last)),
      ]),
    };
  });

  return (row: TableRow): TargetRegion | undefined => {
    const { regionCode, region, city, county } = regionColumns;
    const given = [regionCode, county, region, city].flatMap((column) => {
      const text = row.read(column);
      // A code may have the six further zeros of the statistical register.
      return text === null ? [] : { column, text: fold(text).replace(/^(\d{6})0{6}$/, '$1') };
    });
    const [narrowest] = given;
    if (!narrowest) {
      row.reject({ zh: '没有写明地区', en: 'names no region' });
      return undefined;
    }
    const fitting = spellings.filter(({ own }) => own.has(narrowest.text));
    const [only, second] = fitting.filter(({ own, ofCity }) =>
      given.every(({ text }) => own.has(text) || ofCity.includes(text)),
    );
    if (only && !second) return only.region;
    const ambiguous = {
      zh: '对应多个地区，请加上地市或地区编码',
      en: 'fits several regions; add the city or the region code',
    };
    const contradicted = {
      zh: '与本行的其他地区信息不符',
      en: 'does not agree with the rest of its row',
    };
    row.reject(
      second ? ambiguous : fitting.length > 0 ? contradicted : unknownRegion,
      narrowest.column,
    );
    return undefined;
  };
}

/** Figures are read in thousandths, so that half a pile is refused and not rounded. */
const thousandths = { defaultPlaces: 3, max: maxTarget * 1000 };
const counting: Measure = {
  ...thousandths,
  units: Object.fromEntries(
    ['', '个', '台', '座', '把', '根', '辆'].flatMap((word) => [
      [word, 3],
      [`万${word}`, 7],
    ]),
  ),
};
const power = { ...thousandths, units: { kw: 3, 千瓦: 3, mw: 6, 兆瓦: 6, 万千瓦: 7, 万kw: 7 } };
const yearsEnergy = {
  ...thousandths,
  units: { ...energy.units, 万kwh: 7, gwh: 9, 亿度: 11, 亿千瓦时: 11, 亿kwh: 11 },
};

function readFigure(
  row: TableRow,
  column: Field<number>,
  { isCount = true, max = maxTarget } = {},
): number | null {
  const read = row.read(column);
  if (read === null) return null;
  if (read < 0) row.reject({ zh: '不能为负数', en: 'must not be negative' }, column);
  if (read > max * 1000) row.reject({ zh: '过大', en: 'is too large' }, column);
  if (isCount && read % 1000 !== 0)
    row.reject({ zh: '不是整数', en: 'is not a whole number' }, column);
  return read / 1000;
}

const metricColumn = (metric: TargetMetric, headers: string, measure = counting) =>
  measured(...named(metricProfiles[metric].label), measure, `${metric}|${headers}`);

const metricColumns = {
  publicPiles: metricColumn('publicPiles', '公共桩|公用充电桩|公用桩|公共充电桩数量|公共桩数'),
  dcConnectors: metricColumn('dcConnectors', '直流枪|直流充电枪|快充枪|dc connectors'),
  highPowerConnectors: metricColumn('highPowerConnectors', '大功率枪|超充枪'),
  ratedKw: metricColumn('ratedKw', '额定功率|额定总功率|总功率|装机功率|rated power', power),
  motorwayStations: metricColumn('motorwayStations', '高速充电站|高速公路充电站|高速服务区站'),
  townships: metricColumn('townships', '乡镇覆盖|覆盖乡镇|乡镇覆盖数|乡镇数'),
  energyKwh: metricColumn('energyKwh', '充电量|全年充电量|energy', yearsEnergy),
};

/** A row is a region, and each metric a column. An empty cell leaves its target as it is. */
export const targetsTable = shortTable({
  fields: { ...regionColumns, ...metricColumns },
  required: [namesRegion, targetMetrics],
  ask: askAboutFigures(metricColumns),
  async reader(_db, official: Official) {
    const findRegion = regionFinder(official);
    const { language } = official.viewer;
    return (row) => {
      const region = findRegion(row);
      return targetMetrics.flatMap((metric) => {
        const target = readFigure(row, metricColumns[metric], metricProfiles[metric]);
        if (!region || target === null) return [];
        const words = detailOf(
          region.name[language],
          metricProfiles[metric].label[language],
          String(target),
        );
        return {
          key: `${region.code} ${metric}`,
          words,
          record: { regionCode: region.code, metric, target },
        };
      });
    };
  },
});

const townshipColumns = {
  code: field(
    ...named(detailLabels.township),
    identifier,
    '乡镇代码|街道代码|乡镇街道编码|乡镇编码|统计用区划代码|行政区划代码|区划代码',
    '代码|编码|code',
  ),
  name: field(
    ...named(names.township),
    textOf(50),
    '乡镇街道名称|乡镇名称|街道名称|乡镇|街道|township name',
    '名称|name',
  ),
};

export const townshipsTable = shortTable({
  fields: townshipColumns,
  required: [['code'], ['name']],
  async reader(_db, { viewer, province }: Official) {
    return (row) => {
      const [given, name] = [row.require(townshipColumns.code), row.require(townshipColumns.name)];
      if (given === null || name === null) return undefined;
      const code = /^(\d{6}(?!000)\d{3})(000)?$/.exec(given)?.[1];
      const { cityCode, countyCode = null } =
        (code ? placeOfCode(province, code) : undefined) ?? {};
      if (code && cityCode && holdsPlace(viewer.scope, { cityCode, countyCode, operatorId: '' }))
        return {
          key: code,
          words: detailOf(code, name),
          record: { code, name, cityCode, countyCode },
        };
      const malformed = {
        zh: '不是乡镇街道的 9 位代码（或末尾为 000 的 12 位代码）',
        en: "is not a township's code of 9 digits, or of 12 that end in 000",
      };
      row.reject(
        code ? { zh: '不在您范围内的地区', en: 'lies in no region of your scope' } : malformed,
        townshipColumns.code,
      );
      return undefined;
    };
  },
});

const countColumns = {
  day: field(
    ...named(names.countedOn),
    dateTime,
    '截止日期|截至日期|数据日期|统计时间',
    '日期|date|day',
  ),
  vehicles: measured(
    ...named(names.vehicles),
    counting,
    '新能源汽车|电动汽车保有量|电动汽车|保有量|车辆数|车辆|vehicles',
  ),
  privatePiles: measured(
    ...named(names.privatePiles),
    counting,
    '私人桩|私桩|自用桩|自用充电桩|私人充电桩数量',
  ),
};

export const vehicleCountsTable = shortTable({
  fields: { ...regionColumns, ...countColumns },
  required: [namesRegion, ['day'], ['vehicles']],
  ask: askAboutFigures({ privatePiles: countColumns.privatePiles }),
  async reader(_db, call: Official & { now: () => Date }) {
    const findRegion = regionFinder(call);
    return (row) => {
      const [region, time] = [findRegion(row), row.require(countColumns.day)];
      const [vehicles, privatePiles = null] = [
        countColumns.vehicles,
        countColumns.privatePiles,
      ].map((column) => readFigure(row, column, { max: 1e9 }));
      row.require(countColumns.vehicles);
      if (time && time > call.now())
        row.reject({ zh: '晚于今天', en: 'is after today' }, countColumns.day);
      if (!region || !time || typeof vehicles !== 'number') return undefined;
      const day = dayOf(time);
      const words = detailOf(
        region.name[call.viewer.language],
        day,
        String(vehicles),
        privatePiles === null ? null : String(privatePiles),
      );
      return {
        key: `${region.code} ${day}`,
        words,
        record: { regionCode: region.code, day, vehicles, privatePiles },
      };
    };
  },
});
