import { expect, test } from 'vitest';
import { withVisit } from '../tabs/tab-list.ts';
import { sampleScreen, sampleTree } from '../testing/sample-routes.ts';
import {
  activeMenuPath,
  firstPageOf,
  holdsPath,
  linkAttributes,
  type MenuEntry,
  menuEntries,
  sectionOf,
} from './menu-entries.ts';

const entries = menuEntries(sampleTree);
const titles = (list: MenuEntry[] = []) => list.map(({ route }) => route.meta.titleEn);

test('a hidden level gives way to its children, and a hidden route is left out', () => {
  expect(titles(entries).slice(0, 4)).toEqual(['Home', 'Workbench', 'Assets', 'Orders']);
  expect(titles(entries[2]?.children)).toEqual(['Stations', 'Piles']);
});

test('a detail screen lights the menu that it names', () => {
  const path = activeMenuPath(sampleScreen('/operation/assets/detail'));
  expect(titles(entries.filter((entry) => holdsPath(entry, path)))).toEqual(['Assets']);
});

test('the link to an open list keeps its filters', () => {
  const orders = sampleScreen('/operation/orders');
  const { tabs } = withVisit({ tabs: [], recent: [] }, orders, { q: '007' });
  expect(linkAttributes(orders, tabs).href).toBe('#/operation/orders?q=007');
  expect(linkAttributes(orders, []).href).toBe('#/operation/orders');
});

test('a new window of the console stays signed in, and an outside page learns nothing', () => {
  expect(linkAttributes(sampleScreen('/operation/monitor/wall'), [])).toMatchObject({
    target: '_blank',
    rel: 'opener',
  });
  const outside = { fullPath: 'https://example.com', meta: {}, children: [] };
  expect(linkAttributes(outside, [])).toEqual({ href: 'https://example.com', rel: 'noreferrer' });
});

test('a section opens its first page, but never a new window', () => {
  const firstOf = (path: string) => firstPageOf(sectionOf(entries, sampleScreen(path))!)?.fullPath;
  expect(firstOf('/operation/stats/city/month')).toBe('/operation/stats/city/year');
  expect(firstOf('/operation/assets/detail')).toBe('/operation/assets/stations');
  expect(firstOf('/operation/monitor/wall')).toBeUndefined();
});
