import { expect, test } from 'vitest';
import { routesSchema, userInfoSchema } from './response-schemas.ts';

test('every field of the user info may be absent or null', () => {
  expect(userInfoSchema.parse({ userName: 'admin', avatar: null })).toEqual({ userName: 'admin' });
});

test.each([
  null,
  { userName: 7 },
  { avatar: {} },
  { systemcode: 0 },
  { roles: 'admin' },
  { ability: {} },
  { permissions: '*' },
])('the user info %j is abnormal', (answer) => {
  expect(userInfoSchema.safeParse(answer).success).toBe(false);
});

test('a route may carry nulls and fields of its own', () => {
  const answer = [
    { path: '/a', id: 3, children: null, meta: { title: '甲', badge: 5, icon: null } },
  ];
  expect(routesSchema.parse(answer)).toEqual([{ path: '/a', meta: { title: '甲', badge: '5' } }]);
});

test.each([[{}], [[{ name: 'a' }]], [[{ path: '/a', children: [null] }]]])(
  'the routes %j are malformed',
  (answer) => {
    expect(routesSchema.safeParse(answer).success).toBe(false);
  },
);

const nested = (depth: number): unknown[] =>
  depth === 0 ? [] : [{ path: 'a', children: nested(depth - 1) }];

test('routes may be 16 levels deep, and no more', () => {
  expect(routesSchema.safeParse(nested(16)).success).toBe(true);
  expect(routesSchema.safeParse(nested(17)).success).toBe(false);
});
