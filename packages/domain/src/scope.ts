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
