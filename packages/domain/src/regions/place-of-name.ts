import {
  allProvinces,
  type City,
  type Place,
  placeIn,
  placeOfCode,
  type Province,
} from './provinces.ts';
import { fold, readName } from './read-name.ts';

interface PlaceNames {
  city?: string | null;
  district?: string | null;
  address?: string | null;
}

const countiesIn = (text: string, city: City): Place[] =>
  city.counties
    .filter((county) => readName(text, county) !== undefined)
    .map((county) => placeIn(city, county));

/** Every place that the text may mean, read as an address is written: province, city, county. */
function placesOf(province: Province, text: string): Place[] {
  const coded = placeOfCode(province, text);
  if (coded) return [coded];

  const counties = province.cities.flatMap((city) => city.counties);
  const domestic = text.replace(/^中国/, '');
  // 吉林 names a city as well as its province.
  const rest = readName(domestic, province, [...province.cities, ...counties]) || domestic;
  const local = rest.replace(/^市辖区/, '');

  const exact = province.cities.flatMap((city) =>
    city.counties.filter(({ name }) => local.startsWith(name.zh)).map((at) => placeIn(city, at)),
  );
  if (exact.length > 0) return exact;

  const byCity = province.cities.flatMap((city) => {
    const afterCity = readName(local, city, city.counties);
    if (afterCity === undefined) return [];
    const named = city.counties.find(({ name }) => afterCity.startsWith(name.zh));
    return [named ? placeIn(city, named) : (countiesIn(afterCity, city)[0] ?? placeIn(city))];
  });
  return byCity.length > 0 ? byCity : province.cities.flatMap((city) => countiesIn(local, city));
}

const isElsewhere = (province: Province, text: string) =>
  allProvinces().some(
    (other) =>
      other.code !== province.code &&
      (readName(text, other, other.cities) !== undefined ||
        other.cities.some((city) => readName(text, city) !== undefined)),
  );

/**
 * The place that a file's columns name. Each may hold a Chinese or English name, several levels
 * run together, or a code. A later column only narrows an earlier one, and a name that several
 * counties share counts only when another column gives the city.
 */
export function placeOfName(province: Province, names: PlaceNames): Place | undefined {
  const cityText = fold(names.city ?? '');
  const columns = [cityText, fold(names.district ?? ''), fold(names.address ?? '')].map((text) =>
    text === '' ? [] : placesOf(province, text),
  );
  // Shanghai's 普陀区 is not Zhoushan's.
  const isUnknownCity = cityText !== '' && columns[0]?.length === 0;
  if (isUnknownCity && isElsewhere(province, cityText)) return undefined;

  const cityCode = columns.find((places) => places.length === 1)?.[0]?.cityCode;
  const inCity = columns.flat().filter((place) => place.cityCode === cityCode);
  return inCity.find((place) => place.countyCode !== null) ?? inCity[0];
}
