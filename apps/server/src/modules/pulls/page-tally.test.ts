import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PageTally } from './page-tally.ts';

type Page = { codes?: string; pageCount?: number; total?: number; hasSkipped?: boolean };

function tallyOf(pageAt: (page: number) => Page | 'refused') {
  const tally = new PageTally({ mayBeEmpty: false });
  for (let page = 1; ; page++) {
    const reply = pageAt(page);
    if (reply === 'refused' && !tally.endAtRefusal()) return { page, tally, end: 'failed' };
    if (reply !== 'refused') {
      const { codes, hasSkipped = false, ...counts } = reply;
      const stations =
        codes?.match(/\S+/g)?.map((code) => ({ code })) ?? (codes === '' ? [] : undefined);
      if (tally.add({ stations, ...counts }, hasSkipped)) continue;
    }
    return { page, tally, end: tally.shortfall?.en ?? 'whole' };
  }
}

function follow(pageAt: (page: number) => Page | 'refused') {
  const { page, end } = tallyOf(pageAt);
  return `${page}: ${end}`;
}

test.each<[string, string[], Page, string]>([
  ['both counts', ['a b', 'c'], { pageCount: 2, total: 3 }, '3: whole'],
  ['no ItemSize', ['a b', 'c'], { pageCount: 2 }, '3: whole'],
  ['no PageCount', ['a b', 'c'], { total: 3 }, '3: whole'],
  ['pages that overlap', ['a b', 'b c'], { pageCount: 2 }, '3: Pages overlap'],
  ['neither count', ['a b', 'c', ''], {}, '3: whole'],
  ['a PageCount rounded down', ['a b', 'c'], { pageCount: 1, total: 3 }, '3: whole'],
  ['a PageCount one too high', ['a b', ''], { pageCount: 2, total: 2 }, '2: whole'],
  ["a page's size as ItemSize", ['a b', 'c d'], { pageCount: 2, total: 2 }, '3: whole'],
  ['no stations at all', [], { pageCount: 0, total: 0 }, '1: The first page has no station'],
  ['no list', [], { pageCount: 1 }, '1: Some stations could not be read'],
  ['too few', ['a b', ''], { pageCount: 2, total: 3 }, '2: ItemSize is 3, but only 2 came'],
  ['the same page again', ['a b', 'a b'], { pageCount: 5 }, '2: A page brought no new'],
  ['a bad entry', ['a', 'a'], { pageCount: 1, total: 2, hasSkipped: true }, '2: Some stations'],
])('a pull with %s', (_, pages, counts, expected) => {
  expect(follow((page) => ({ codes: pages[page - 1], ...counts }))).toContain(expected);
});

test('a list that shrinks under the pull, or never ends, is not whole', () => {
  const pages = ['a b', 'd e', ''];
  expect(follow((page) => ({ codes: pages[page - 1], pageCount: 2, total: 6 - page }))).toBe(
    '3: ItemSize changed during the pull',
  );
  expect(follow((page) => ({ codes: `a${page}` }))).toBe(
    '1000: Stopped at the limit of 1000 pages',
  );
});

test('a refusal after a PageCount that proved wrong ends the list only after a short page', () => {
  const refusedAfter = (...pages: string[]) =>
    follow((page) => (page > pages.length ? 'refused' : { codes: pages[page - 1], pageCount: 1 }));
  expect(refusedAfter('a b', 'c')).toBe('3: whole');
  expect(refusedAfter('a b', 'c d')).toContain('3: The next page was refused');
});

const pagers = fc.record({
  stations: fc.integer({ min: 1, max: 250 }),
  cap: fc.constantFrom(7, 10, 50, 100),
  pageCount: fc.constantFrom('honest', 'absent', 'zero', 'one'),
  total: fc.constantFrom('honest', 'absent', 'zero', 'pageLength'),
  pastEnd: fc.constantFrom('empty', 'lastPage', 'firstPage', 'refused'),
});
type Pager = typeof pagers extends fc.Arbitrary<infer Value> ? Value : never;

function answerOf(pager: Pager, asked: number): Page | 'refused' {
  const { stations, cap, pastEnd } = pager;
  const pages = Math.ceil(stations / cap);
  if (asked > pages && pastEnd === 'refused') return 'refused';
  const page =
    asked > pages ? { empty: asked, lastPage: pages, firstPage: 1, refused: 0 }[pastEnd] : asked;
  const codes = Array.from({ length: stations }, (_, index) => index).slice(
    (page - 1) * cap,
    page * cap,
  );
  return {
    codes: codes.join(' '),
    pageCount: { honest: pages, absent: undefined, zero: 0, one: 1 }[pager.pageCount],
    total: { honest: stations, absent: undefined, zero: 0, pageLength: codes.length }[pager.total],
  };
}

test('every station arrives from a sloppy pager, and with evidence the pull is whole', async () => {
  const property = fc.property(pagers, (pager) => {
    const { tally, end } = tallyOf((page) => answerOf(pager, page));
    expect(tally.codes.size).toBe(pager.stations);
    const isOneFullPage = pager.stations === 100 && pager.cap === 100;
    const hasEvidence =
      pager.pageCount === 'honest' ||
      pager.pastEnd === 'empty' ||
      (pager.pastEnd === 'refused' ? pager.total === 'honest' : !isOneFullPage);
    fc.pre(hasEvidence);
    expect(end).toBe('whole');
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a pager that breaks off is never whole, if one of its counts is true', async () => {
  const faults = fc.constantFrom('empty', 'repeated', 'refused');
  const property = fc.property(pagers, faults, fc.nat(), (pager, fault, choice) => {
    const faultAt = 1 + (choice % Math.ceil(pager.stations / pager.cap));
    fc.pre(faultAt === 1 || pager.pageCount === 'honest' || pager.total === 'honest');
    const { end } = tallyOf((page) => {
      if (page < faultAt) return answerOf(pager, page);
      if (fault === 'refused') return fault;
      return fault === 'repeated' && page > 1 ? answerOf(pager, page - 1) : { codes: '', total: 0 };
    });
    expect(end).not.toBe('whole');
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
