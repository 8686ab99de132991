import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startPlatform } from '../../testing/test-platform.ts';
import { type Listing, readPage } from './paging.ts';
import { readAll } from './read-all.ts';

interface Scored {
  id: number;
  score: number | null;
}

const scoreOf = (id: number) => (id % 7 === 0 ? null : id % 10);

// On both sides of the size from which a page is sought by index.
const cases = [300, 1200].flatMap((count) =>
  [{}, { isKeyed: true }, { isSummed: true }].flatMap((kind) =>
    ['score', '-score'].map((sort) => ({ count, kind, sort })),
  ),
);

test('pages and exports give each row once, in order, with the unknown last', async () => {
  await using platform = await startPlatform();
  const { db } = platform;
  for (const { count, kind, sort } of cases) {
    const scored = sql<Scored>`(
      select id, case when id % 7 <> 0 then id % 10 end as score from generate_series(1, ${count}::integer) id)`;
    const listing: Listing<Scored, number, 'score'> = {
      rows: db.selectFrom(scored.as('scored')).selectAll(),
      sorts: { score: 'score' },
      defaultSort: 'score',
      tieBreaker: 'id',
      ...kind,
      present: ({ id }) => id,
    };
    const ids = Array.from({ length: count }, (_, index) => index + 1);
    const rising = ids.toSorted((a, b) => (scoreOf(a) ?? 0) - (scoreOf(b) ?? 0));
    const directed = sort === 'score' ? rising : rising.toReversed();
    const expected = directed.toSorted(
      (a, b) => Number(scoreOf(a) === null) - Number(scoreOf(b) === null),
    );

    const paged: number[] = [];
    for (let page = 1; page <= count / 100 + 1; page++) {
      const { items, total } = await readPage(db, listing, { page, pageSize: 100, sort });
      expect(total).toBe(count);
      paged.push(...items);
    }
    expect(paged).toEqual(expected);
    expect((await Array.fromAsync(readAll(db, listing, sort))).flat()).toEqual(expected);
  }
});
