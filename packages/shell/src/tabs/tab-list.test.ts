import { expect, test } from 'vitest';
import { parseAddress } from '../routing/address.ts';
import { sampleScreen, sampleTree } from '../testing/sample-routes.ts';
import {
  hrefOfTab,
  mountedTabs,
  pinnedTabs,
  type TabList,
  tabsToClose,
  withMeta,
  withVisit,
} from './tab-list.ts';

const home = '/home/index';
const orders = '/operation/orders';
const station = (id: number | string) => `/operation/assets/detail?id=${id}`;
const limits = { keepAliveMax: 20, transferRouteName: '' };

const visiting = (...hrefs: string[]) =>
  hrefs
    .map(parseAddress)
    .reduce<TabList>((list, { path, query }) => withVisit(list, sampleScreen(path), query), {
      tabs: pinnedTabs(sampleTree),
      recent: [],
    });

test('a list has one tab, which takes the latest query', () => {
  expect(visiting(`${orders}?q=1`, home, `${orders}?q=2`).tabs.map(hrefOfTab)).toEqual([
    home,
    `${orders}?q=2`,
  ]);
});

test('a record has one tab, whatever else its query holds', () => {
  const { tabs } = visiting(station('007'), station(7), `${station('007')}&view=piles`);
  expect(tabs.map(hrefOfTab)).toEqual([home, `${station('007')}&view=piles`, station(7)]);
});

test.each([
  ['this', [2]],
  ['others', [1, 3]],
  ['left', [1]],
  ['right', [3]],
  ['all', [1, 2, 3]],
] as const)('closing %s from the middle spares the home tab', (command, ids) => {
  const { tabs } = visiting(station(1), station(2), station(3));
  expect(tabsToClose(tabs, command, station(2)).map(hrefOfTab)).toEqual(ids.map(station));
});

test('the page shown longest ago is the one dropped, and its tab stays', () => {
  const twenty = Array.from({ length: 20 }, (_, id) => station(id));
  const list = visiting(...twenty, station(0), station(20));
  expect(list.tabs).toHaveLength(22);
  expect(mountedTabs(list, limits).map(hrefOfTab)).toEqual([
    station(0),
    ...twenty.slice(2),
    station(20),
  ]);
});

test('a noKeepAlive page and the transfer route live only while shown', () => {
  const living = (...hrefs: string[]) =>
    mountedTabs(visiting(...hrefs), { ...limits, transferRouteName: 'Orders' }).map(hrefOfTab);
  expect(living(orders, '/workbench')).toEqual(['/workbench']);
  expect(living('/workbench', orders)).toEqual([orders]);
});

test("a tab's meta changes by name or by title, and the menu's does not", () => {
  const { tabs } = visiting(orders, station(7));
  const renamed = withMeta(tabs, { name: 'Orders' }, { title: '待处理' });
  expect(renamed.map(({ route }) => route.meta.titleEn)).toEqual(['Home', '待处理', 'Station']);
  expect(sampleScreen(orders).meta.title).toBe('订单管理');

  const pinned = withMeta(tabs, { title: '充电站详情' }, { noClosable: true });
  expect(tabsToClose(pinned, 'all', home).map(hrefOfTab)).toEqual([orders]);
});

test('a change of meta reaches the children of a tab', () => {
  const { tabs } = withVisit({ tabs: [], recent: [] }, sampleTree.at(-1)!, {});
  const [tab] = withMeta(tabs, { title: 'Users' }, { icon: 'key' });
  expect(tab?.route.children.map(({ meta }) => meta.icon)).toEqual(['key', 'external-link']);
});
