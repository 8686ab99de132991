import { expect, test } from 'vitest';
import { sampleScreen, sampleTree } from '../testing/sample-routes.ts';
import { buildRouteTree, flattenTree, type RouteNode, titleOf, trailTo } from './route-tree.ts';

const pathsOf = (tree: RouteNode[]) => flattenTree(tree).map((node) => node.fullPath);

test("a full path comes from the parent's, unless it is absolute or outside", () => {
  const children = [
    { path: 'b/c/', component: 'page' },
    { path: '/d', component: 'page' },
    { path: 'https://example.com/e/' },
  ];
  const { tree } = buildRouteTree([{ path: '/', component: 'Layout', children }], ['page']);
  expect(pathsOf(tree)).toEqual(['/', '/b/c', '/d', 'https://example.com/e/']);
});

test('a route with an unknown view is reported, and the directory it empties goes too', () => {
  const routes = [
    { path: '/a', redirect: '/a/b', children: [{ path: 'b', component: 'constructor' }] },
  ];
  expect(buildRouteTree(routes, ['page'])).toEqual({
    tree: [],
    skipped: [{ fullPath: '/a/b', component: 'constructor' }],
  });
});

test('a script is never a link', () => {
  expect(buildRouteTree([{ path: 'javascript:void 0' }], []).tree).toEqual([]);
});

test('the trail names each level', () => {
  const trail = trailTo(sampleTree, sampleScreen('/operation/stats/city/month'));
  expect(trail.map((node) => titleOf(node).en)).toEqual([
    '/operation',
    'Statistics',
    'By city',
    'Cities by month',
  ]);
});
