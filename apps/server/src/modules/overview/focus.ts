import { citiesInScope, holdsScope } from '@evcs/domain/scope';
import { addDays, dayOf } from '@evcs/domain/time';
import type { Where } from '../../platform/db/conditions.ts';
import { notFound } from '../../platform/refusal.ts';
import type { StatsContext } from '../stats/index.ts';

/** The days and the place that a home page is about. Today, which is still running, would drag a trend down. */
export function focusOf({ province, viewer: { scope }, now }: StatsContext, where: Where) {
  const today = dayOf(now());
  const cities = citiesInScope(province, scope).filter(
    ({ code, counties }) =>
      (!where.cityCode || code === where.cityCode) &&
      (!where.countyCode || counties.some((county) => county.code === where.countyCode)),
  );
  if (cities.length === 0 && (where.cityCode || where.countyCode)) throw notFound();
  const [city] = cities.length === 1 ? cities : [];
  const counties =
    city?.counties.filter(({ code }) => !where.countyCode || code === where.countyCode) ?? [];
  const holdsCity =
    city &&
    !where.countyCode &&
    (scope.kind !== 'regions' ||
      holdsScope(province, scope, { kind: 'regions', regionCodes: [city.code] }));
  return {
    range: { from: addDays(today, -30), to: addDays(today, -1) },
    parts: city ? ('county' as const) : ('city' as const),
    city,
    /** Only where the reader sees all of one city or one county. */
    region: holdsCity ? city : counties.length === 1 ? counties[0] : undefined,
  };
}
