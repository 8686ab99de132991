import { areaList } from '@vant/area-data';
import type { Text } from '../text.ts';
import { englishName } from './names.ts';
import { successors } from './successors.ts';

/** A GB/T 2260 division. */
export interface Region {
  code: string;
  name: Text;
}

/**
 * A city always has a county. A municipality's district, a unit directly under its province (济源)
 * and an undivided city (东莞) are each a city whose only county is itself.
 */
export interface City extends Region {
  counties: Region[];
}

export interface Province extends Region {
  cities: City[];
}

export interface Place {
  cityCode: string | null;
  countyCode: string | null;
}

const municipalityPattern = /^(11|12|31|50)/;
/** These codes only group the units directly under a province, and are not places. */
const headingPattern = /^\d\d90/;
/** The source lists townships under these four cities, with codes of its own making. */
const townshipPattern = /^(4419|4420|4604|6202)/;
/** Development zones are not divisions: their land belongs to counties. */
const zonePattern = /^[1-6]\d{3}[79]\d$/;

const isOwnCity = (code: string) => municipalityPattern.test(code) || headingPattern.test(code);

const toRegion = ([code, name]: [string, string]): Region => ({
  code,
  name: { zh: name, en: englishName(name) },
});

const regionsUnder = (list: Record<string, string>, prefix: string) =>
  Object.entries(list)
    .filter(([code]) => code.startsWith(prefix))
    .map(toRegion);

function citiesOf(provinceCode: string): City[] {
  const prefix = provinceCode.slice(0, 2);
  const counties = regionsUnder(areaList.county_list, prefix).filter(
    ({ code }) => !townshipPattern.test(code) && !zonePattern.test(code),
  );
  return [
    ...regionsUnder(areaList.city_list, prefix).filter(({ code }) => !isOwnCity(code)),
    ...counties.filter(({ code }) => isOwnCity(code)),
  ].map((city) => {
    const own = counties.filter(({ code }) => `${code.slice(0, 4)}00` === city.code);
    return { code: city.code, name: city.name, counties: own.length > 0 ? own : [city] };
  });
}

const provinces = new Map<string, Province>();

export function findProvince(code: string): Province | undefined {
  const name = /^\d{6}$/.test(code) ? areaList.province_list[code] : undefined;
  if (name !== undefined && !provinces.has(code)) {
    provinces.set(code, { ...toRegion([code, name]), cities: citiesOf(code) });
  }
  return provinces.get(code);
}

export const allProvinces = (): Province[] =>
  Object.keys(areaList.province_list).flatMap((code) => findProvince(code) ?? []);

export function regionName(code: string): Text | undefined {
  const province = findProvince(`${code.slice(0, 2)}0000`);
  if (!province) return undefined;
  const regions = [province, ...province.cities.flatMap((city) => [city, ...city.counties])];
  return regions.find((region) => region.code === code)?.name;
}

export function placeIn(city: City, county?: Region): Place {
  const only = city.counties.length === 1 ? city.counties[0] : undefined;
  return { cityCode: city.code, countyCode: (county ?? only)?.code ?? null };
}

/**
 * Takes a city's four digits, a county's six, or a township's or village's longer code. A county
 * that has been abolished gives its successor if it has just one, and otherwise still gives its city.
 */
export function placeOfCode(province: Province, areaCode: string): Place | undefined {
  const digits = areaCode.trim();
  if (!/^(\d{4}|\d{6,12})$/.test(digits)) return undefined;
  const given = digits.padEnd(6, '0').slice(0, 6);
  const countyCode = successors.get(given) ?? given;
  const cityCode = isOwnCity(countyCode) ? countyCode : `${digits.slice(0, 4)}00`;
  const city = province.cities.find(({ code }) => code === cityCode);
  const county = city?.counties.find(({ code }) => code === countyCode);
  return city && placeIn(city, county);
}

/** Whether the code is that of a city with several counties, and so names none of them. */
export function isDividedCity(code: string): boolean {
  const cities = findProvince(`${code.slice(0, 2)}0000`)?.cities ?? [];
  return cities.some((city) => city.code === code && city.counties.length > 1);
}
