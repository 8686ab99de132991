import { expect, test } from 'vitest';
import { PageTally } from './page-tally.ts';

type Page = { codes?: string; pageCount?: number; total?: number; hasSkipped?: boolean };

function follow(pageAt: (page: number) => Page) {
  const tally = new PageTally();
  for (let page = 1; ; page++) {
    const { codes, hasSkipped = false, ...counts } = pageAt(page);
    const stations =
      codes?.match(/\S+/g)?.map((code) => ({ code })) ?? (codes === '' ? [] : undefined);
    if (!tally.add({ stations, ...counts }, hasSkipped))
      return `${page}: ${tally.shortfall?.en ?? 'whole'}`;
  }
}

test.each<[string, string[], Page, string]>([
  ['both counts', ['a b', 'c'], { pageCount: 2, total: 3 }, '2: whole'],
  ['no ItemSize', ['a b', 'c'], { pageCount: 2 }, '2: whole'],
  ['no PageCount', ['a b', 'c'], { total: 3 }, '2: whole'],
  ['neither count', ['a b', 'c', ''], {}, '3: whole'],
  ['a PageCount rounded down', ['a b', 'c'], { pageCount: 1, total: 3 }, '2: whole'],
  ['a PageCount one too high', ['a b', ''], { pageCount: 2, total: 2 }, '2: whole'],
  ["a page's size as ItemSize", ['a b', 'c d'], { pageCount: 2, total: 2 }, '2: whole'],
  ['no stations at all', [], { pageCount: 0, total: 0 }, '1: whole'],
  ['no list', [], { pageCount: 1 }, '1: Some stations could not be read'],
  ['too few', ['a b', ''], { pageCount: 2, total: 3 }, '2: ItemSize is 3, but only 2 came'],
  ['the same page again', ['a b', 'a b'], { pageCount: 5 }, '2: A page brought no new'],
  ['a bad entry', ['a'], { pageCount: 1, total: 2, hasSkipped: true }, '1: Some stations'],
])('a pull with %s', (_, pages, counts, expected) => {
  expect(follow((page) => ({ codes: pages[page - 1], ...counts }))).toContain(expected);
});

test('a list that shrinks under the pull, or never ends, is not whole', () => {
  expect(follow((page) => ({ codes: `a${page} b${page}`, pageCount: 2, total: 6 - page }))).toBe(
    '2: ItemSize changed during the pull',
  );
  expect(follow((page) => ({ codes: `a${page}` }))).toBe(
    '1000: Stopped at the limit of 1000 pages',
  );
});
