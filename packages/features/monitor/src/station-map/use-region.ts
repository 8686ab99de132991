import { queryFor } from '@evcs/api-client';
import { getSite } from '@evcs/contract/site';
import { type Query, useCities, useText } from '@evcs/ui';
import { useQuery } from '@tanstack/react-query';

/** The place to draw: the one that a query names, else the account's only city, else the province. */
export function useRegion({ cityCode, countyCode }: Query) {
  const text = useText();
  const cities = useCities();
  const site = useQuery(queryFor(getSite, {})).data;
  if (!cities || !site) return undefined;

  const province = { code: site.provinceCode, name: text(site.provinceName), where: {} };
  const places = cities.flatMap((city) => [
    { ...city, where: { cityCode: city.code } },
    ...city.counties.map((county) => ({
      ...county,
      where: { cityCode: city.code, countyCode: county.code },
    })),
  ]);
  const placeOf = (code: string | null | undefined) => places.find((place) => place.code === code);
  const home = (cities.length === 1 && places[0]) || province;
  const county = placeOf(countyCode);
  const city = placeOf(county?.where.cityCode ?? cityCode);
  const shown = county ?? city ?? home;
  return {
    code: shown.code,
    name: shown.name,
    /** The level of the regions whose outlines are drawn. */
    parts: shown === province ? ('city' as const) : ('county' as const),
    /** From the widest place in scope down to this one. */
    trail: [...new Set([home, city ?? home, shown])],
    /** Undefined for a place outside the account's scope. */
    placeOf,
    isDemo: site.demo !== null,
  };
}

export type Region = NonNullable<ReturnType<typeof useRegion>>;
