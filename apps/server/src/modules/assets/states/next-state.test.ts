import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextState, type State } from './next-state.ts';

const now = new Date('2026-06-15T12:00:00+08:00');
const secondsAgo = (seconds: number) => new Date(now.getTime() - seconds * 1000);

test('timed statuses end in the newest, in whatever order they arrive', async () => {
  const reports = fc.uniqueArray(fc.record({ age: fc.nat(600), status: fc.nat(4) }), {
    selector: ({ age }) => age,
    minLength: 1,
  });
  const property = fc.property(reports, (arrived) => {
    let state: State | undefined;
    for (const { age, status } of arrived) {
      state = nextState(state, { connectorCode: 'C', status, at: secondsAgo(age) }, now) ?? state;
    }
    expect(state?.status).toBe(arrived.toSorted((a, b) => a.age - b.age)[0]?.status);
  });
  await fc.assert(property, { seed: 1 });
});

test.for([new Date(0), secondsAgo(-86_400)])('a first status dated %s counts from now', (at) => {
  expect(nextState(undefined, { connectorCode: 'C', status: 1, at }, now)?.since).toEqual(now);
});

test.for([
  ['two years behind', 730 * 86_400],
  ['a minute ahead', -60],
] as const)('a clock that is %s still puts its statuses in order', ([, age]) => {
  const after = (state: State | undefined, status: number, seconds: number) =>
    nextState(state, { connectorCode: 'C', status, at: secondsAgo(age - seconds) }, now);
  const first = after(undefined, 1, 0);
  expect(after(first, 2, 10)).toMatchObject({ status: 2, since: now });
  expect(after(first, 2, -10)).toBeUndefined();
});

test('an UpdateTime is not older than what we heard within its own second', () => {
  const heardAt = secondsAgo(-0.4);
  const heard = nextState(undefined, { connectorCode: 'C', status: 1 }, heardAt);
  const report = { connectorCode: 'C', status: 3, at: now };
  expect(nextState(heard, report, heardAt)).toBeUndefined();
  expect(nextState(heard, { ...report, isRounded: true }, heardAt)).toMatchObject({
    status: 3,
    since: heardAt,
  });
});
