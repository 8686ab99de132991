import { expect, test } from 'vitest';
import { filterRoutes, type Route } from './routes.ts';

const orders: Route = { path: 'orders', meta: { permission: 'order:read' } };
const audit: Route = { path: 'audit', meta: { roles: ['finance'], permission: 'stats:read' } };
const home: Route = { path: '/home' };
const routes: Route[] = [home, { path: '/work', children: [orders, audit] }];
const nobody = { admin: false, roles: [], permissions: [] };

test('an administrator opens everything', () => {
  expect(filterRoutes(routes, { ...nobody, admin: true })).toEqual(routes);
});

test('a directory goes when nothing is left in it', () => {
  expect(filterRoutes(routes, nobody)).toEqual([home]);
});

test('a route that names a role and a permission needs both', () => {
  const childrenFor = (roles: string[], permissions: string[]) =>
    filterRoutes(routes, { admin: false, roles, permissions })[1]?.children;
  expect(childrenFor(['finance'], ['order:read'])).toEqual([orders]);
  expect(childrenFor([], ['order:read', 'stats:read'])).toEqual([orders]);
  expect(childrenFor(['finance'], ['stats:read'])).toEqual([audit]);
});

test('a forbidden directory takes its children with it', () => {
  expect(filterRoutes([{ ...audit, children: [home] }], nobody)).toEqual([]);
});

test('an empty list of children is dropped, and its route kept', () => {
  expect(filterRoutes([{ ...home, children: [] }], nobody)).toStrictEqual([home]);
});
