import type { Progress } from '@evcs/contract/targets';
import { periodBefore, reportPeriodOn } from '@evcs/domain/reports';
import { everything } from '@evcs/domain/scope';
import type { TargetMetric } from '@evcs/domain/targets';
import { addDays, dayOf } from '@evcs/domain/time';
import { sumBy } from 'es-toolkit';
import { storeDraft } from '../../modules/reports/index.ts';
import {
  readProgress,
  storeTargets,
  storeTownships,
  storeVehicleCounts,
  type Target,
} from '../../modules/targets/index.ts';
import { transact } from '../../platform/db/transact.ts';
import type { DemoRun } from '../book-charges.ts';
import { demoTownships } from '../world/townships.ts';

const hangzhou = '330100';

/** How each region's building compares with its plan, in turn. */
const fortunes = [0.95, 1.02, 0.94, 1.2, 0.68, 1.05, 0.97, 1.08, 1.1, 0.8, 1.01, 1.15, 0.92];

/** Before this share of the year has passed, it says too little, and a plan follows last year's growth. */
const leastElapsed = 0.25;
/** The demo's demand grows by about this much in a year. */
const demandGrowth = 1.4;

const growthOf = ({ baseline, actual }: Progress) => (actual ?? 0) - (baseline ?? 0);

/** A plan that the region has met, or missed, by its fortune. One that builds nothing was to keep what it has. */
function planOf(
  { metric, baseline, actual }: Progress,
  yearsGrowth: number,
  turn: number,
): number | null {
  if (baseline === null || actual === null || yearsGrowth <= 0) return actual && Math.floor(actual);
  const growth = yearsGrowth / (fortunes[turn % fortunes.length] ?? 1);
  const step = metric === 'energyKwh' ? 1000 : metric === 'ratedKw' ? 10 : 1;
  return Math.ceil((baseline + growth) / step) * step;
}

/** Sets this year's targets for the province, its cities and the capital's counties, unless the year has some. */
export async function seedTargets({ services }: DemoRun, metrics: TargetMetric[]): Promise<void> {
  const { db, province, now } = services;
  const year = Number(dayOf(now()).slice(0, 4));
  const viewer = { scope: everything, permissions: [], language: 'zh' } as const;
  const progress = await readProgress({ ...services, viewer }, { year });
  const { elapsed } = progress;
  const lastYear =
    elapsed < leastElapsed ? await readProgress({ ...services, viewer }, { year: year - 1 }) : null;
  function yearsGrowthOf(item: Progress): number {
    const { regionCode, metric } = item;
    const earlier = lastYear?.items.find(
      (each) => each.regionCode === regionCode && each.metric === metric,
    );
    return earlier
      ? growthOf(earlier) * (metric === 'energyKwh' ? demandGrowth : 1)
      : growthOf(item) / elapsed;
  }
  const targets = metrics.flatMap((metric, at): Target[] => {
    const items = progress.items
      .filter((item) => item.metric === metric)
      .toSorted((a, b) => a.regionCode.localeCompare(b.regionCode));
    if (items.some(({ target }) => target !== null)) return [];
    const planned = (parentCode: string) =>
      items
        .filter((item) => item.parentCode === parentCode)
        .map((item, turn) => ({ ...item, target: planOf(item, yearsGrowthOf(item), turn + at) }));
    const cities = planned(province.code);
    const whole = {
      regionCode: province.code,
      target: Math.ceil(sumBy(cities, ({ target }) => target ?? 0)),
    };
    return [whole, ...cities, ...planned(hangzhou)].flatMap(({ regionCode, target }) =>
      target ? { regionCode, metric, target } : [],
    );
  });
  await transact(db, (tx) => storeTargets(tx, year, targets));
}

/** The registers that the province keeps outside the platform, and the beginning of last quarter's report. */
export async function seedRegisters({
  services: { db, province, now },
  world,
}: DemoRun): Promise<void> {
  if (await db.selectFrom('townships').select('code').executeTakeFirst()) return;
  const today = dayOf(now());
  const townships = province.cities.flatMap((city) =>
    city.counties.flatMap((county) =>
      demoTownships.map(({ suffix, name }) => ({
        code: county.code + suffix,
        name: county.name.zh + name,
        cityCode: city.code,
        countyCode: county.code,
      })),
    ),
  );
  const day = addDays(`${today.slice(0, 7)}-01`, -1);
  const cities = province.cities.map(({ code }, turn) => {
    const piles = sumBy(
      world.stations.filter(({ site }) => site.county.code.startsWith(code.slice(0, 4))),
      (station) => station.piles.length,
    );
    const vehicles = Math.round((9 * piles) / (fortunes[turn % fortunes.length] ?? 1));
    return { regionCode: code, day, vehicles, privatePiles: Math.round(vehicles * 0.3) };
  });
  const whole = {
    regionCode: province.code,
    day,
    vehicles: sumBy(cities, (city) => city.vehicles),
    privatePiles: sumBy(cities, (city) => city.privatePiles),
  };
  await transact(db, async (tx) => {
    await storeTownships(tx, townships);
    await storeVehicleCounts(tx, [whole, ...cities]);
    await storeDraft(
      tx,
      everything,
      { period: periodBefore(reportPeriodOn('quarter', today)), filters: {} },
      {
        problems:
          '（演示文字）一是布局不够均衡，部分乡镇尚无公共充电站。\n二是个别运营商运维不到位，设备长期离线、整改不及时。',
        nextSteps:
          '（演示文字）一是对进度滞后的地区按月调度，加快补齐乡镇短板。\n二是将整改情况纳入考核，与运营补贴挂钩。',
      },
    );
  });
}
