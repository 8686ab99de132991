import { queryFor } from '@evcs/api-client';
import { getTargets, type Progress } from '@evcs/contract/targets';
import { equipmentType, siteKind, stationType } from '@evcs/domain/enums';
import { metricProfiles, type TargetMetric, targetMetrics } from '@evcs/domain/targets';
import { labelWithUnit } from '@evcs/domain/units';
import { changeQuery, formatNumber, type Query, textOf, usePage, useToday } from '@evcs/ui';
import { useQuery } from '@tanstack/react-query';
import { t } from '@lingui/core/macro';

export const metricName = (metric: TargetMetric) =>
  textOf(labelWithUnit(metricProfiles[metric].label, metricProfiles[metric].unit));

const byMetric = (a: Progress, b: Progress) =>
  targetMetrics.indexOf(a.metric) - targetMetrics.indexOf(b.metric);

/** The year that the tab's query names, and the years to choose from. */
export function useYear() {
  const thisYear = Number(useToday().slice(0, 4));
  const { year = String(thisYear) } = usePage().query;
  return { year, years: Array.from({ length: 7 }, (_, at) => String(thisYear + 2 - at)) };
}

export const useProgress = (year: string) => useQuery(queryFor(getTargets, { year }));

/**
 * The region that is looked at, and those one level below it. A scope of several cities, or of some counties,
 * has no one region above them.
 */
export function levelsOf(items: Progress[], regionCode: string | undefined) {
  const widest = items.filter(({ parentCode }) => parentCode === null);
  const isOne = widest.every((item) => item.regionCode === widest[0]?.regionCode);
  const code = items.some((item) => item.regionCode === regionCode)
    ? regionCode
    : isOne
      ? widest[0]?.regionCode
      : undefined;
  return {
    own: items.filter((item) => item.regionCode === code).toSorted(byMetric),
    parts: code ? items.filter(({ parentCode }) => parentCode === code) : widest,
  };
}

const whereOfRegion = ({ level, regionCode }: Progress): Query =>
  level === 'province'
    ? {}
    : level === 'city'
      ? { cityCode: regionCode }
      : { countyCode: regionCode };

/** Gives a function that links to the list behind an actual figure. */
export function useListBehind(asOf: string | undefined) {
  const { linkTo } = usePage();
  return (item: Progress) => {
    const where = whereOfRegion(item);
    const built = changeQuery(where, { inServiceAt: asOf });
    if (item.metric === 'townships') return linkTo('townshipList', where);
    if (item.metric === 'energyKwh')
      return asOf && linkTo('orderList', { ...where, from: `${asOf.slice(0, 4)}-01-01`, to: asOf });
    if (item.metric === 'motorwayStations')
      return linkTo('stationList', { ...built, siteKind: String(siteKind.code.motorway) });
    const kind = item.metric.endsWith('Connectors') ? String(equipmentType.code.dc) : undefined;
    return linkTo(
      'stationList',
      changeQuery(built, { type: String(stationType.code.public), equipmentType: kind }),
    );
  };
}

export function mismatchOf({ regionName: region, target, partsTarget }: Progress) {
  if (target === null || partsTarget === null || partsTarget === target) return undefined;
  const [sum, whole] = [formatNumber(partsTarget), formatNumber(target)];
  return t`The targets of its parts add up to ${sum}, but that of ${region} is ${whole}.`;
}
