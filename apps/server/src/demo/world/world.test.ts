import { findProvince } from '@evcs/domain/regions';
import { expect, test } from 'vitest';
import { operators } from './operators.ts';
import { generateWorld } from './world.ts';

const zhejiang = findProvince('330000')!;
const world = generateWorld(zhejiang, '2026-03-31');
const { stations } = world;

test('the same founding day gives the same world', () => {
  expect(generateWorld(zhejiang, '2026-03-31')).toEqual(world);
});

test('150 stations cover every city, and leave a few counties empty', () => {
  expect(stations).toHaveLength(150);
  expect(new Set(stations.map(({ site }) => site.city.code)).size).toBe(11);
  expect(new Set(stations.map(({ site }) => site.county.code)).size).toBe(85);
});

test('every operator builds, and only within its reach', () => {
  expect(new Set(stations.map(({ operator }) => operator))).toEqual(new Set(operators));
  const strays = stations.filter(
    ({ operator, site }) => operator.cityCodes?.includes(site.city.code) === false,
  );
  expect(strays).toEqual([]);
});

test('every name says that it is an example', () => {
  expect([...operators, ...stations].filter(({ name }) => !name.includes('示例'))).toEqual([]);
});

test('stations open throughout the history, and none after it', () => {
  const opened = stations.map(({ inServiceOn }) => inServiceOn).toSorted();
  const months = opened.filter((day) => day >= world.firstDay).map((day) => day.slice(0, 7));
  expect(world.firstDay).toBe('2025-01-01');
  expect(new Set(months).size).toBeGreaterThanOrEqual(13);
  expect(opened.at(-1)! < world.foundedOn).toBe(true);
});
