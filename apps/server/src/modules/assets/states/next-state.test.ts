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
