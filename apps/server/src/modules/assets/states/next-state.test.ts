import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextState, type State, type StatusReport } from './next-state.ts';

const now = new Date('2026-06-15T12:00:00+08:00');
const secondsAgo = (seconds: number) => new Date(now.getTime() - seconds * 1000);
type Times = Pick<StatusReport, 'at' | 'stampedAt'>;
const after = (state: State | undefined, status: number, times: Times = {}, arrival = now) =>
  nextState(state, { connectorCode: 'C', status, ...times }, arrival);

test('statuses end in the newest, in whatever order they arrive and however wrong the clock is', async () => {
  const reports = fc.uniqueArray(fc.record({ age: fc.nat(240), status: fc.nat(4) }), {
    selector: ({ age }) => age,
    minLength: 1,
  });
  const clocks = fc.constantFrom(0, 120, -120, 600, -600, 28_800, -28_800, 730 * 86_400);
  const property = fc.property(reports, clocks, (arrived, behind) => {
    let stamped = after(undefined, 9);
    let pulled: State | undefined;
    for (const { age, status } of arrived) {
      stamped = after(stamped, status, { stampedAt: secondsAgo(age + behind) }) ?? stamped;
      pulled = after(pulled, status, { at: secondsAgo(age) }) ?? pulled;
    }
    const newest = arrived.toSorted((a, b) => a.age - b.age)[0]?.status;
    expect([stamped?.status, pulled?.status]).toEqual([newest, newest]);
    expect(after(stamped, 8, { at: now })).toMatchObject({ status: 8, since: now });
  });
  await fc.assert(property, { seed: 1 });
});

test.for([new Date(0), secondsAgo(-86_400)])('a first status dated %s counts from now', (time) => {
  expect(after(undefined, 1, { stampedAt: time })?.since).toEqual(now);
});

test('a backlog keeps its own times, but none from before a pull saw the old status', () => {
  const first = after(undefined, 1, { stampedAt: secondsAgo(900) });
  expect(after(first, 3, { stampedAt: secondsAgo(600) })?.since).toEqual(secondsAgo(600));
  const pulled = after(first, 1, { at: now });
  expect(after(pulled, 3, { stampedAt: secondsAgo(600) })?.since).toEqual(now);
});

test.for([120, -120, -3600])('a replay stamped %i s behind keeps its first place', (behind) => {
  const replay = { at: secondsAgo(30), stampedAt: secondsAgo(30 + behind) };
  const pulledAt = (age: number) => after(undefined, 1, { at: secondsAgo(age) });
  expect(after(pulledAt(40), 255, replay)).toMatchObject({ status: 255 });
  expect(after(pulledAt(20), 255, replay)).toBeUndefined();
});

test('neither a wild stamp nor a fast clock that is put right shuts out later statuses', () => {
  const wild = after(undefined, 1, { stampedAt: new Date('2099-01-01') });
  expect(after(wild, 2, { stampedAt: secondsAgo(600) })).toMatchObject({ status: 2 });
  const fast = after(undefined, 1, { stampedAt: secondsAgo(-3600) });
  const right = after(fast, 2, { stampedAt: now });
  expect(right).toMatchObject({ status: 2 });
  expect(after(right, 3, { stampedAt: secondsAgo(10) })).toBeUndefined();
});
