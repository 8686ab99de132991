import { audiences } from '@evcs/domain/audiences';
import { fullPathsOf, type Route } from '@evcs/domain/routes';
import { expect, test } from 'vitest';
import { consoleRoutes } from './menu-tree.ts';

const flatten = (routes: readonly Route[]): Route[] =>
  routes.flatMap((route) => [route, ...flatten(route.children ?? [])]);

test.each(audiences)(
  'the %s console declares each screen once, so one switch covers it',
  (audience) => {
    const routes = consoleRoutes[audience];
    const views = flatten(routes).flatMap(({ component = 'Layout' }) =>
      component === 'Layout' ? [] : [component],
    );
    expect(views).toEqual([...new Set(views)]);
    const aliases = flatten(routes).filter(({ redirect, children }) => redirect && !children);
    for (const alias of aliases) {
      expect(routes).toContain(alias);
      expect(fullPathsOf(routes)).toContain(alias.redirect);
    }
  },
);
