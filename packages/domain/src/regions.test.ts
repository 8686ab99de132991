import { describe, expect, test } from 'vitest';
import { findProvince, placeOfCode, placeOfName, regionName } from './regions.ts';
import { successors } from './regions/successors.ts';
import { allProvinces } from './regions/provinces.ts';

function province(code: string) {
  const found = findProvince(code);
  if (!found) throw new Error(`No province ${code}`);
  return found;
}

const zhejiang = province('330000');
const place = (cityCode: string, countyCode: string | null = null) => ({ cityCode, countyCode });

describe('provinces', () => {
  test('Zhejiang has 11 cities and 90 counties', () => {
    expect(zhejiang.cities).toHaveLength(11);
    expect(zhejiang.cities.flatMap((city) => city.counties)).toHaveLength(90);
  });

  test.each(['', '330100', '990000', 'constructor'])('%j is no province', (code) => {
    expect(findProvince(code)).toBeUndefined();
  });

  test.each([
    ['310000', '310115'],
    ['500000', '500233'],
    ['410000', '419001'],
    ['460000', '469002'],
    ['440000', '441900'],
  ])('in %s, %s is a city and its own only county', (provinceCode, code) => {
    const city = province(provinceCode).cities.find((each) => each.code === code);
    expect(city?.counties.map((county) => county.code)).toEqual([code]);
    expect(placeOfCode(province(provinceCode), code)).toEqual(place(code, code));
  });

  test('a municipality lists its districts, and no province lists a heading or a zone', () => {
    expect(province('110000').cities).toHaveLength(16);
    const names = allProvinces().flatMap(({ cities }) =>
      cities.flatMap((city) => city.counties.map(({ name }) => name.zh)),
    );
    expect(names.filter((name) => /直辖|市辖区|开发区/.test(name))).toEqual([]);
  });

  test.each([
    ['330000', 'Zhejiang'],
    ['331100', 'Lishui'],
    ['331000', 'Taizhou'],
    ['330382', 'Yueqing'],
    ['330522', 'Changxing County'],
    ['330112', "Lin'an District"],
    ['331127', 'Jingning County'],
    ['500000', 'Chongqing'],
    ['610000', 'Shaanxi'],
    ['140000', 'Shanxi'],
    ['350200', 'Xiamen'],
    ['450000', 'Guangxi'],
    ['610100', "Xi'an"],
    ['500230', 'Fengdu County'],
    ['330103', undefined],
  ])('%s is %s in English', (code, name) => {
    expect(regionName(code)?.en).toBe(name);
  });
});

test.each([
  ['330106', place('330100', '330106')],
  [' 330106001000 ', place('330100', '330106')],
  ['330100', place('330100')],
  ['3301', place('330100')],
  ['330103', place('330100', '330105')],
  ['330104', place('330100')],
  ['330000', undefined],
  ['320102', undefined],
  ['33010', undefined],
])('the code %j', (code, expected) => {
  expect(placeOfCode(zhejiang, code)).toEqual(expected);
});

test.each([...successors])('%s is abolished, and %s is a county of its city', (old, present) => {
  expect(regionName(old)).toBeUndefined();
  expect(placeOfCode(zhejiang, old)).toEqual(place(`${old.slice(0, 4)}00`, present));
});

describe('placeOfName', () => {
  test.each(['杭州', '杭州市', '浙江省杭州市', '浙江 杭州', 'Hangzhou', 'HANGZHOU City', '330100'])(
    '%s is Hangzhou',
    (city) => {
      expect(placeOfName(zhejiang, { city })).toEqual(place('330100'));
    },
  );

  test.each([
    [{ city: '义乌' }, place('330700', '330782')],
    [{ city: '金华义乌' }, place('330700', '330782')],
    [{ city: '杭州', district: '西湖' }, place('330100', '330106')],
    [{ city: 'Hangzhou', district: "Lin'an District" }, place('330100', '330112')],
    [{ city: '杭州', district: '富阳市' }, place('330100', '330111')],
    [{ city: '杭州', district: '下城区' }, place('330100')],
    [{ city: '杭州', district: '鄞州区' }, place('330100')],
    [{ city: '杭州', address: '滨江区江南大道 1 号' }, place('330100', '330108')],
    [{ city: '浙江省', district: '景宁县' }, place('331100', '331127')],
    [{ address: '中国浙江省宁波市慈溪市杭州湾大道' }, place('330200', '330282')],
    [{ address: '杭州市西湖大道 1 号' }, place('330100')],
    [{ address: '杭州湾新区滨海一路' }, undefined],
    [{ address: '上海市普陀区中山北路' }, undefined],
    [{ city: '上海', district: '普陀区' }, undefined],
    [{ city: '南昌市', district: '西湖区' }, undefined],
    [{}, undefined],
  ])('%j', (names, expected) => {
    expect(placeOfName(zhejiang, names)).toEqual(expected);
  });

  test.each([
    ['320000', { district: '鼓楼区' }, undefined],
    ['320000', { district: '鼓楼区', address: '徐州市中山北路' }, place('320300', '320302')],
    ['310000', { city: '上海市', district: '普陀区' }, place('310107', '310107')],
    ['110000', { address: '北京市市辖区朝阳区建国路' }, place('110105', '110105')],
    ['220000', { city: '吉林' }, place('220200')],
    ['430000', { city: '长沙县' }, place('430100', '430121')],
    ['440000', { city: '东莞', district: '虎门镇' }, place('441900', '441900')],
    ['410000', { city: '济源' }, place('419001', '419001')],
  ])('in %s, %j', (code, names, expected) => {
    expect(placeOfName(province(code), names)).toEqual(expected);
  });

  test('every county of the mainland is found by its full address', () => {
    const missed = allProvinces()
      .filter(({ code }) => code < '710000')
      .flatMap((each) =>
        each.cities.flatMap((city) =>
          city.counties.filter((county) => {
            const address = `${each.name.zh}${city.name.zh}${county.name.zh}人民路1号`;
            return placeOfName(each, { address })?.countyCode !== county.code;
          }),
        ),
      );
    expect(missed).toEqual([]);
  });
});
