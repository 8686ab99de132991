import { sql } from 'kysely';
import type { Db } from './db.ts';

/** The characters of GBK in Node's own order for Chinese. */
const byPinyin = () =>
  Array.from({ length: 0x9f_a6 - 0x4e_00 }, (_, at) => String.fromCodePoint(0x4e_00 + at))
    .toSorted(new Intl.Collator('zh').compare)
    .join('');

/**
 * Makes the collation `pinyin`, by which names are sorted. It is no migration, because it differs by database:
 * the embedded one has ICU without its Chinese data, and some builds of PostgreSQL have no ICU at all.
 */
export async function ensurePinyin(tx: Db): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select collname as name from pg_collation where pg_collation_is_visible(oid) and collname in ('pinyin', 'zh-x-icu', 'und-x-icu')`.execute(
    tx,
  );
  const has = (wanted: string) => rows.some(({ name }) => name === wanted);
  if (has('pinyin')) return;
  const source = has('zh-x-icu')
    ? 'from "zh-x-icu"'
    : has('und-x-icu')
      ? `(provider = icu, locale = 'und', rules = '&[last regular]<*${byPinyin()}')`
      : 'from "C"';
  await sql.raw(`create collation pinyin ${source}`).execute(tx);
}
