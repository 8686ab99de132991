import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Route } from '@evcs/domain/routes';
import { expect, test } from 'vitest';
import { consoleRoutes } from './menu-tree.ts';

const keysOf = (routes: readonly Route[]): (string | undefined)[] =>
  routes.flatMap(({ component, children = [] }) => [component, ...keysOf(children)]);

// The type of the screens' keys comes with their React pages, which the server does not compile.
test('each link in a notice or a search hit names a screen of some console', () => {
  const targets = globSync(join(import.meta.dirname, '../../**/*.ts'))
    .filter((file) => !file.endsWith('.test.ts'))
    .flatMap((file) => [
      ...readFileSync(file, 'utf8').matchAll(/(?:linkTo\(|link: \{\s+target: )'(\w+)'/g),
    ])
    .map(([, target]) => target);
  expect(targets).toEqual(expect.arrayContaining(['order', 'alarmList']));
  const keys = keysOf(Object.values(consoleRoutes).flat());
  expect(targets.filter((target) => !keys.includes(target))).toEqual([]);
});
