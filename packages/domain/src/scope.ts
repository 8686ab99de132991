import type { City, Province } from './regions.ts';

/** Which records an account may see. Region codes are cities or counties. */
export type Scope =
  | { kind: 'everything' }
  | { kind: 'regions'; regionCodes: string[] }
  | { kind: 'operator'; operatorId: string };

export const everything: Scope = { kind: 'everything' };

/** The province's cities, each with the counties that the scope reaches. */
export function citiesInScope(province: Province, scope: Scope): City[] {
  if (scope.kind !== 'regions') return province.cities;
  return province.cities.flatMap((city) => {
    if (scope.regionCodes.includes(city.code)) return [city];
    const counties = city.counties.filter(({ code }) => scope.regionCodes.includes(code));
    return counties.length > 0 ? [{ ...city, counties }] : [];
  });
}

/** The scope of an account that has none of its own, and no department to take one from. */
export const nowhere: Scope = { kind: 'regions', regionCodes: [] };

/** These regions, and the counties of those that are cities. */
export const regionsWithin = (province: Province, regionCodes: readonly string[]): string[] => [
  ...regionCodes,
  ...province.cities
    .filter(({ code }) => regionCodes.includes(code))
    .flatMap(({ counties }) => counties.map(({ code }) => code)),
];

/**
 * An account with no scope belongs to no region or operator, so only the scope "everything"
 * contains it.
 */
export function holdsScope(province: Province, outer: Scope, inner: Scope | null): boolean {
  if (outer.kind === 'everything') return true;
  if (outer.kind === 'operator') {
    return inner?.kind === 'operator' && inner.operatorId === outer.operatorId;
  }
  const held = regionsWithin(province, outer.regionCodes);
  return inner?.kind === 'regions' && inner.regionCodes.every((code) => held.includes(code));
}

export function holdsPlace(
  scope: Scope,
  place: { operatorId: string; cityCode: string | null; countyCode: string | null },
): boolean {
  if (scope.kind === 'everything') return true;
  if (scope.kind === 'operator') return scope.operatorId === place.operatorId;
  return scope.regionCodes.some((code) => code === place.cityCode || code === place.countyCode);
}
