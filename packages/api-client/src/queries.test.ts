import { getRouters } from '@evcs/contract/session';
import { expect, test } from 'vitest';
import { createQueryClient, queryFor } from './index.ts';
import { ok, serve } from './test-server.ts';

const routesOf = (systemcode: string) => ({
  ...queryFor(getRouters, { systemcode }),
  retryDelay: 0,
});

test('keeps an answer for each input until its path is invalidated', async () => {
  const { requests } = await serve(() => ok([{ path: '/' }]));
  const client = createQueryClient();
  const routes = await client.fetchQuery(routesOf('1'));
  expect(routes[0]?.path).toBe('/');
  await client.fetchQuery(routesOf('1'));
  await client.fetchQuery(routesOf('2'));
  expect(requests).toHaveLength(2);

  await client.invalidateQueries({ queryKey: [getRouters.path] });
  await client.fetchQuery(routesOf('1'));
  expect(requests).toHaveLength(3);
});

test.each([
  [400, 1],
  [404, 1],
  [429, 1],
  [9001, 1],
  [503, 2],
])('code %i is tried %i times', async (code, tries) => {
  const { requests } = await serve(() => ({ code }));
  await expect(createQueryClient().fetchQuery(routesOf('1'))).rejects.toMatchObject({ code });
  expect(requests).toHaveLength(tries);
});
