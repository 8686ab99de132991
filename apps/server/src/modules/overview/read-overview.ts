import type { Overview } from '@evcs/contract/overview';
import { everything } from '@evcs/domain/scope';
import { sql } from 'kysely';
import { inScope, type Where } from '../../platform/db/conditions.ts';
import { nameOfRegion } from '../../platform/viewer.ts';
import { readAvailability, readAvailabilityBy } from '../availability/index.ts';
import {
  compareOperators,
  compareRange,
  figuresOf,
  isRecorded,
  nameGroups,
  presentUsage,
  queryFigures,
  queryUsage,
  readCoverage,
  type StatsContext,
} from '../stats/index.ts';
import { focusOf } from './focus.ts';

/** It reads beyond the caller's scope, and gives out nothing of that but a position. */
async function rankOf(
  context: StatsContext,
  { range, city, region }: ReturnType<typeof focusOf>,
): Promise<Overview['rank']> {
  const { db, viewer, province, now } = context;
  if (!city || !region || viewer.scope.kind === 'operator') return null;
  const isCity = region.code === city.code;
  const by = isCity ? 'city' : 'county';
  const filters = isCity ? {} : { cityCode: city.code };
  const peers = isCity
    ? province.cities
    : (province.cities.find(({ code }) => code === city.code)?.counties ?? []);
  const usage = await queryUsage(db, {
    scope: everything,
    filters,
    range,
    groupBy: [by],
    measures: ['energyWh'],
    now: now(),
  });
  const available = await readAvailabilityBy(
    { ...context, viewer: { ...viewer, scope: everything } },
    { ...filters, ...range },
    by,
  );
  function position(figureOf: (code: string) => number | null | undefined) {
    const own = figureOf(region?.code ?? '') ?? null;
    return own === null
      ? null
      : 1 + peers.filter(({ code }) => (figureOf(code) ?? -1) > own).length;
  }
  return {
    among: (isCity ? province : city).name[viewer.language],
    of: peers.length,
    byEnergy: position((code) => usage.groups(by).get(code)?.energyWh),
    byAvailability: position((code) => available.get(code)),
  };
}

export async function readOverview(context: StatsContext, where: Where): Promise<Overview> {
  const { db, viewer, province } = context;
  const { scope, language } = viewer;
  const now = context.now();
  const focus = focusOf(context, where);
  const { range: days, parts, region } = focus;
  const filters = { ...where, ...days };
  const range = compareRange(days, now);
  const coverage = await readCoverage(db, now, scope);
  const { all, groupsOf } = await queryFigures(context, filters, [parts], { coverage, range });
  const { found, sumsOf } = await groupsOf(parts);
  const { rows: built } = await sql<{ key: string; stations: number; piles: number }>`
    select county_code as key, sum(stations)::integer as stations, sum(piles)::integer as piles from station_asset_sums sums
    where day <= ${days.to}::date and ${inScope('sums', scope, where)} group by 1`.execute(db);
  const daily = await queryUsage(db, {
    scope,
    filters,
    range: days,
    period: 'day',
    measures: ['energyWh', 'energyOrders', 'totalFen', 'totalOrders'],
    now,
  });
  const availability = await readAvailability(context, filters);
  const available = await readAvailabilityBy(context, filters, parts);
  const { rows } = await sql<{
    hasStations: boolean;
  }>`select exists (select from stations where ${inScope('stations', scope)}) as has_stations`.execute(
    db,
  );

  const ownRegions =
    scope.kind === 'regions' && !where.cityCode
      ? scope.regionCodes.map((code) => nameOfRegion(code, language))
      : [];
  return {
    ...days,
    name:
      region?.name[language] ??
      (ownRegions.join(language === 'zh' ? '、' : ', ') || (focus.city ?? province).name[language]),
    isEmpty: !rows[0]?.hasStations && coverage.operators.size === 0,
    totals: { ...figuresOf(all, range, coverage.now), ...availability.totals },
    days: daily.periods.map((window, at) => {
      const { energyKwh = null, totalAmount = null } = isRecorded(
        window,
        coverage.all,
        coverage.now,
      )
        ? presentUsage(daily.total(window))
        : {};
      return {
        day: window.key,
        energyKwh,
        totalAmount,
        availability: availability.trend[at]?.availability ?? null,
      };
    }),
    ...(await compareOperators(context, filters, range, coverage)),
    parts,
    places: (await nameGroups(db, viewer, province, { ...where, by: parts }, found)).map(
      ({ key, name }) => {
        const { stations, piles, energyKwh } = figuresOf(sumsOf(key), range, coverage.now);
        return { key, name, stations, piles, energyKwh, availability: available.get(key) ?? null };
      },
    ),
    counties: (await nameGroups(db, viewer, province, { ...where, by: 'county' }, [])).map(
      ({ key, name }) => {
        const { stations = 0, piles = 0 } = built.find((row) => row.key === key) ?? {};
        return { key, name, stations, piles: stations > 0 && piles === 0 ? null : piles };
      },
    ),
    rank: await rankOf(context, focus),
  };
}
