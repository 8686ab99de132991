import { maxBy } from 'es-toolkit';
import {
  compareRange,
  measuresFor,
  noMeasures,
  presentPrices,
  queryUsage,
  readLoad,
  type StatsContext,
  windowsOf,
} from '../../stats/index.ts';
import { type Clause, dayName, kwh, large, percent, withFigures } from '../words.ts';
import {
  bestAndWorst,
  blocksIn,
  type Matter,
  placeGrouping,
  placesOf,
  type Wording,
} from './blocks.ts';
import { kindOfReport } from '@evcs/domain/reports';

export async function priceAndLoadSection(
  context: StatsContext,
  { subject: { days, filters }, figures, terms }: Matter,
): Promise<Wording> {
  const { db, viewer, now } = context;
  const by = placeGrouping(figures);
  const range = compareRange(days, now());
  const usage = await queryUsage(db, {
    scope: viewer.scope,
    filters,
    range: days,
    groupBy: [by],
    extraWindows: windowsOf([range]),
    measures: measuresFor.prices,
    now: now(),
  });
  const { totalPrice, electricityPrice, servicePrice, valleyShare, bandShare } = presentPrices(
    usage.total(),
  );
  // A base that the records cover only in part is not compared with.
  const earlier =
    figures.totals.onPrevious.energyKwh !== null &&
    range.previous &&
    presentPrices(usage.total(range.previous)).totalPrice;
  const load = await readLoad(context, { ...filters, ...days });
  const peak = maxBy(load.items, ({ meanKw }) => meanKw ?? 0);
  const busiest = maxBy(load.days, ({ energyKwh }) => Number(energyKwh));

  function onEarlier(): Clause {
    const base = terms.onPrevious;
    if (!base || !earlier || !totalPrice) return false;
    const size = Math.abs(Number(totalPrice) - Number(earlier)).toFixed(4);
    if (Number(size) === 0) return { zh: `${base.against}持平`, en: `as in ${base.en}` };
    const isUp = Number(totalPrice) > Number(earlier);
    return {
      zh: `${base.zh}${isUp ? '上涨' : '下降'} ${size} 元`,
      en: `${isUp ? 'up' : 'down'} ${size} on ${base.en}`,
    };
  }

  return (facts, language) => {
    const { paragraph, part, chart } = blocksIn(language);
    const priced = placesOf(facts).map(({ key, name }) => ({
      name,
      price: presentPrices(usage.groups(by).get(key) ?? noMeasures).totalPrice,
    }));
    const ends = bestAndWorst(priced, ({ price }) => (price === null ? null : Number(price)));
    const [dearest, cheapest] = [ends?.best, ends?.worst].map(
      (some) =>
        some && withFigures(some, ({ price }) => `${price}${language === 'zh' ? '元' : ''}`),
    );
    const blocks = [
      part(
        { zh: '充电价格', en: 'Prices' },
        paragraph(
          [
            totalPrice !== null && {
              zh: `充电均价为每千瓦时 ${totalPrice} 元`,
              en: `A kWh cost ${totalPrice} yuan on average`,
            },
            onEarlier(),
            electricityPrice !== null && {
              zh: `电费均价 ${electricityPrice} 元`,
              en: `electricity ${electricityPrice}`,
            },
            servicePrice !== null && {
              zh: `服务费均价 ${servicePrice} 元`,
              en: `service ${servicePrice}`,
            },
          ],
          [
            dearest && { zh: `均价较高的是${dearest.zh}`, en: `It was dearest in ${dearest.en}` },
            cheapest && { zh: `较低的是${cheapest.zh}`, en: `and cheapest in ${cheapest.en}` },
          ],
          [
            valleyShare !== null &&
              bandShare === 1 && {
                zh: `谷段电量占 ${percent(valleyShare)}`,
                en: `The valley had ${percent(valleyShare)} of the energy`,
              },
            valleyShare !== null &&
              bandShare !== 1 && {
                zh: `报送了分时电量的订单占总电量的 ${percent(bandShare ?? 0)}，其中谷段电量占 ${percent(valleyShare)}`,
                en: `The bands of ${percent(bandShare ?? 0)} of the energy are known, and ${percent(valleyShare)} of that was in the valley`,
              },
          ],
        ),
      ),
      peak?.meanKw && busiest?.energyKwh
        ? part(
            { zh: '充电负荷', en: 'Load' },
            paragraph(
              [
                {
                  zh: `一天中负荷最高的时段为 ${peak.hour} 时至 ${peak.hour + 1} 时，平均 ${large(peak.meanKw, 'zh')}千瓦`,
                  en: `The load peaked from ${peak.hour}:00 to ${peak.hour + 1}:00, at a mean of ${large(peak.meanKw, 'en')} kW`,
                },
              ],
              [
                // A holiday's own sections name its peak day.
                kindOfReport(facts.month) !== 'holiday' && {
                  zh: `单日充电量最高为${dayName(busiest.day).zh}，达 ${kwh(busiest.energyKwh).zh}`,
                  en: `The busiest day was ${dayName(busiest.day).en}, with ${kwh(busiest.energyKwh).en}`,
                },
              ],
            ),
            chart(
              { zh: '一天中各小时的平均负荷', en: 'Mean load by hour of day' },
              {
                unit: { zh: '千瓦', en: 'kW' },
                bars: load.items.map(({ hour, meanKw }) => ({
                  label: String(hour),
                  value: meanKw,
                  isMarked: hour === peak.hour,
                })),
              },
            ),
          )
        : [],
    ].flat();
    return blocks.length > 0
      ? [{ title: { zh: '价格与负荷', en: 'Prices and load' }[language], blocks }]
      : [];
  };
}
