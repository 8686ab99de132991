import { expect, test } from 'vitest';
import { defaultConfig, parseConfig } from './parse-config.ts';

test('a switch that is left out keeps its default', () => {
  expect(parseConfig('{ "loginRsa": true }')).toEqual({
    config: { ...defaultConfig, loginRsa: true },
  });
});

test.each(['', '{ "loginRsa": true, }', '<!doctype html>', '[]', 'null'])(
  '%j is damaged',
  (text) => {
    expect(parseConfig(text)).toEqual({ config: defaultConfig, problem: { kind: 'damaged' } });
  },
);

test('wrong and unknown switches are named, and the others hold', () => {
  const given = { loginInterception: 'false', keepAliveMax: 0, routemode: 'visit', title: '平台' };
  expect(parseConfig(JSON.stringify(given))).toEqual({
    config: { ...defaultConfig, title: '平台' },
    problem: { kind: 'switches', names: ['loginInterception', 'keepAliveMax', 'routemode'] },
  });
});

test('tiles are taken whole or not at all', () => {
  const mapTiles = { street: '/tiles/{z}/{x}/{y}.png?tk={key}', key: 'k', datum: 'wgs84' };
  expect(parseConfig(JSON.stringify({ mapTiles })).config.mapTiles).toEqual(mapTiles);
  for (const wrong of [{ street: '/tiles' }, { datum: 'bd09' }, { steet: '' }]) {
    expect(parseConfig(JSON.stringify({ mapTiles: { ...mapTiles, ...wrong } }))).toEqual({
      config: defaultConfig,
      problem: { kind: 'switches', names: ['mapTiles'] },
    });
  }
});
