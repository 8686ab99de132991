import type { Route } from '@evcs/domain/routes';
import { expect, test } from 'vitest';
import { sampleTree } from '../testing/sample-routes.ts';
import { findScreen, landingHref, linkToView } from './find-screen.ts';
import { buildRouteTree } from './route-tree.ts';

const page = (path: string) => ({ path, component: 'page' });
const opened = (routes: Route[], path: string) =>
  findScreen(buildRouteTree(routes, ['page']).tree, path)?.fullPath;

test.each([
  ['/', '/home/index'],
  ['/operation', '/operation/assets/stations'],
  ['/operation/stats', '/operation/stats/city/year'],
  ['/operation/assets/detail', '/operation/assets/detail'],
  ['/nowhere', undefined],
])('%s opens %s', (path, screen) => {
  expect(findScreen(sampleTree, path)?.fullPath).toBe(screen);
});

test('a redirect holds while its target exists, and then gives way to the first child', () => {
  const parent = (...children: Route[]) => [{ path: '/a', redirect: '/a/c', children }];
  expect(opened(parent(page('b'), page('c')), '/a')).toBe('/a/c');
  expect(opened(parent(page('b')), '/a')).toBe('/a/b');
});

test('redirects in a circle open nothing', () => {
  expect(
    opened(
      [
        { path: '/a', redirect: '/b' },
        { path: '/b', redirect: '/a' },
      ],
      '/a',
    ),
  ).toBeUndefined();
});

test('without a home page, the root opens the first screen', () => {
  expect(opened([{ path: '/a', children: [page('b')] }], '/')).toBe('/a/b');
});

test('signing in leads to the remembered record', () => {
  expect(landingHref(sampleTree, '/operation/assets/detail?id=007')).toBe(
    '/operation/assets/detail?id=007',
  );
});

test.each([undefined, '/forbidden', '/login', '//example.com', 'https://example.com/help'])(
  'signing in leads home from %s',
  (redirect) => {
    expect(landingHref(sampleTree, redirect)).toBe('/');
  },
);

test('a link exists only for a view that the account has', () => {
  expect(linkToView(sampleTree, 'station', { id: '7' })).toBe('#/operation/assets/detail?id=7');
  expect(linkToView(sampleTree, 'order')).toBeUndefined();
});
