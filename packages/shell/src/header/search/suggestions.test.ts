import { expect, test } from 'vitest';
import { buildRouteTree } from '../../routing/route-tree.ts';
import { hitSuggestions, inNewWindow, menuSuggestions } from './suggestions.ts';

const { tree } = buildRouteTree(
  [
    {
      path: '/assets',
      meta: { title: '基础信息', titleEn: 'Assets' },
      children: [
        { path: 'list', component: 'stationList', meta: { title: '充电站', titleEn: 'Stations' } },
        { path: 'one', component: 'station', meta: { title: '充电站详情', hidden: true } },
        { path: 'https://example.com/', meta: { title: '手册' } },
      ],
    },
  ],
  ['stationList', 'station'],
);

test('menu entries match in either language, and by their directory', () => {
  const stations = { label: '充电站', detail: '基础信息', link: { href: '#/assets/list' } };
  expect(menuSuggestions(tree, [], '充电站', 'zh')).toEqual([stations]);
  expect(menuSuggestions(tree, [], 'ASSET', 'zh')).toMatchObject([
    stations,
    { link: inNewWindow('https://example.com/') },
  ]);
});

test('a hit opens its first screen that the account has, or is left out', () => {
  const order = { target: 'order', query: { id: '1' } };
  const station = { target: 'station', query: { id: '2' } };
  const suggestions = hitSuggestions(tree, [
    { value: 'Nowhere', links: [order] },
    { value: 'Second', links: [order, station, { target: 'stationList', query: {} }] },
    { value: 'Outside', links: [], url: 'https://example.com/' },
  ]);
  expect(suggestions.map(({ link }) => link)).toEqual([
    { href: '#/assets/one?id=2' },
    inNewWindow('https://example.com/'),
  ]);
});
