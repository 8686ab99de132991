import type { Progress, Targets } from '@evcs/contract/targets';
import { equipmentType, siteKind, stationType } from '@evcs/domain/enums';
import { placeOfCode } from '@evcs/domain/regions';
import {
  elapsedShare,
  metricProfiles,
  monthsLeftIn,
  progressOf,
  type TargetMetric,
  targetMetrics,
} from '@evcs/domain/targets';
import { dayOf } from '@evcs/domain/time';
import { sumBy } from 'es-toolkit';
import { type RawBuilder, sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import { inScope } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { notFound } from '../../platform/refusal.ts';
import type { Official } from '../../platform/viewer.ts';
import { readPolicy } from '../policy/index.ts';
import {
  isRecorded,
  queryUsage,
  readCoverage,
  type StatsContext,
  windowOfDays,
} from '../stats/index.ts';
import { liesIn, regionsOf } from './regions.ts';
import { townshipOf } from './townships.ts';

type Context = Pick<StatsContext, 'db' | 'viewer' | 'province' | 'now'>;

/** One place's figures at the baseline and now. Power is in W, and energy in Wh. */
type Cell = { cityCode: string | null; countyCode: string | null } & Partial<
  Record<TargetMetric, [number, number]>
>;

const isPublic = sql`station_type = ${sql.lit(stationType.code.public)}`;

async function readBuilt(
  { db, viewer }: Context,
  baselineDay: string,
  day: string,
): Promise<Cell[]> {
  const pair = (column: string, counts: RawBuilder<unknown>) => sql`json_build_array(
    coalesce(sum(${sql.ref(column)}) filter (where ${counts} and day <= ${baselineDay}::date), 0),
    coalesce(sum(${sql.ref(column)}) filter (where ${counts}), 0))`;
  const { dc, acDc } = equipmentType.code;
  const { rows } = await sql<Cell>`
    select city_code, county_code, ${pair('piles', isPublic)} as public_piles, ${pair('ratedW', isPublic)} as rated_kw,
      ${pair('connectors', sql`${isPublic} and equipment_type in (${sql.lit(dc)}, ${sql.lit(acDc)})`)} as dc_connectors,
      ${pair('highPowerConnectors', isPublic)} as high_power_connectors,
      ${pair('stations', sql`site_kind = ${sql.lit(siteKind.code.motorway)}`)} as motorway_stations
    from station_asset_sums sums where day <= ${day}::date and ${inScope('sums', viewer.scope)} group by 1, 2`.execute(
    db,
  );
  return rows;
}

/** A place that the register lacks has no cell, so its number of townships is unknown and not nothing. */
async function readTownships({ db }: Context, baselineDay: string, day: string): Promise<Cell[]> {
  const servesOn = (when: string) =>
    sql`bool_or(greatest(since, in_service_on) <= ${when}::date and until > ${when}::date)`;
  const { rows } = await sql<Cell>`
    select city_code, county_code, json_build_array(count(*) filter (where served_then), count(*) filter (where served_now)) as townships
    from townships left join (
      select ${townshipOf('stations')} as code, ${servesOn(baselineDay)} as served_then, ${servesOn(day)} as served_now
      from stations join station_periods periods on asset_id = id
      where ${townshipOf('stations')} is not null and is_open and periods.type = ${sql.lit(stationType.code.public)} group by 1
    ) served using (code) group by 1, 2`.execute(db);
  return rows;
}

async function readEnergy(
  { db, viewer: { scope }, province, now }: Context,
  year: number,
  day: string,
): Promise<Cell[] | null> {
  const range = { from: `${year}-01-01`, to: day };
  if (day < range.from) return [];
  const coverage = await readCoverage(db, now(), scope);
  if (!isRecorded(windowOfDays(range), coverage.all, coverage.now)) return null;
  const usage = await queryUsage(db, {
    scope,
    range,
    groupBy: ['county'],
    measures: ['energyWh'],
    now: now(),
  });
  return [...usage.groups('county')].map(([key, { energyWh }]) => ({
    cityCode: null,
    countyCode: null,
    ...placeOfCode(province, key),
    energyKwh: [0, energyWh],
  }));
}

export const selectTargets = (db: Db, official: Official, year: number) =>
  db
    .selectFrom('targets')
    .selectAll()
    .where('year', '=', year)
    .where(
      isAnyOf(
        'regionCode',
        regionsOf(official).map(({ code }) => code),
      ),
    );

/** It counts the changes within the caller's scope, so two cities never make each other's forms stale. */
const versionOf = (stored: { version: number }[]) => 1 + sumBy(stored, ({ version }) => version);

export const readTargetsVersion = async (db: Db, official: Official, year: number) => ({
  version: versionOf(await selectTargets(db, official, year).execute()),
});

/** `until` is the last day that counts, for a report of a period that has ended. */
export async function readProgress(
  context: Context,
  { year, regionCode, until }: { year: number; regionCode?: string | undefined; until?: string },
): Promise<Targets> {
  const { db, viewer } = context;
  const all = regionsOf(context);
  const regions = all.filter(
    ({ code, parentCode }) => !regionCode || code === regionCode || parentCode === regionCode,
  );
  if (regionCode && regions.length === 0) throw notFound();
  const today = dayOf(context.now());
  const [asOf = today] = [today, `${year}-12-31`, until ?? today].toSorted();
  const [baselineDay = asOf] = [asOf, `${year - 1}-12-31`].toSorted();

  const [built, townships, energy, stored, { behindPoints }] = await Promise.all([
    readBuilt(context, baselineDay, asOf),
    readTownships(context, baselineDay, asOf),
    readEnergy(context, year, asOf),
    selectTargets(db, context, year).execute(),
    readPolicy(db, 'progress'),
  ]);
  const cells = [...built, ...townships, ...(energy ?? [])];
  const targets = new Map(stored.map((row) => [`${row.regionCode} ${row.metric}`, row.target]));
  const [elapsed, monthsLeft] = [elapsedShare(year, asOf), monthsLeftIn(year, asOf)];

  const items = regions.flatMap((region) => {
    const own = cells.filter((cell) => liesIn(region, cell));
    const parts = all.filter(({ parentCode }) => parentCode === region.code);
    return targetMetrics.map((metric): Progress => {
      const pairs = own.flatMap((cell) => (cell[metric] ? [cell[metric]] : []));
      const isKnown =
        metric === 'townships' ? pairs.length > 0 : metric !== 'energyKwh' || energy !== null;
      const [baseline = 0, actual = 0] = ([0, 1] as const).map(
        (at) => sumBy(pairs, (pair) => pair[at]) / (metricProfiles[metric].isCount ? 1 : 1000),
      );
      const target = targets.get(`${region.code} ${metric}`) ?? null;
      const partTargets = parts.flatMap(({ code }) => targets.get(`${code} ${metric}`) ?? []);
      return {
        regionCode: region.code,
        regionName: region.name[viewer.language],
        level: region.level,
        parentCode: region.parentCode,
        metric,
        target,
        baseline: isKnown || metric === 'energyKwh' ? baseline : null,
        actual: isKnown ? actual : null,
        ...(isKnown && target !== null
          ? progressOf({ target, baseline, actual, elapsed, monthsLeft, behindPoints })
          : { completion: null, pace: null, gap: null, monthlyPace: null }),
        partsTarget:
          partTargets.length > 0
            ? sumBy(partTargets, (each) => Math.round(each * 1000)) / 1000
            : null,
      };
    });
  });
  const lag = ({ completion }: Progress) => completion ?? Number.MAX_VALUE;
  return {
    year,
    version: versionOf(stored),
    asOf,
    elapsed,
    items: items.toSorted((a, b) => lag(a) - lag(b)),
  };
}
