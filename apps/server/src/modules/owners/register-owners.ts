import { insertMany, isAnyOf, updateMany } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';

/** What a feed or a file says about an owner. What it leaves out keeps its value. */
export interface StatedOwner {
  code: string;
  name?: string;
  creditCode?: string;
}

/** A file often gives a name where the feed gives a code. */
const nameIn = (code: string) => (/^[\w-]+$/.test(code) ? null : code);

/** Adds and updates owners, and returns the codes of those that changed. The caller holds the operator's lock. */
export async function registerOwners(
  tx: Tx,
  operatorId: string,
  stated: readonly StatedOwner[],
): Promise<Set<string>> {
  if (stated.length === 0) return new Set();
  const byCode = Map.groupBy(stated, ({ code }) => code);
  const rows = await tx
    .selectFrom('owners')
    .select(['code', 'statedName', 'statedCreditCode'])
    .where('operatorId', '=', operatorId)
    .where(isAnyOf('code', byCode.keys()))
    .execute();
  const stored = new Map(rows.map((row) => [row.code, row]));

  const changed = [...byCode].flatMap(([code, statements]) => {
    const before = stored.get(code);
    const last = (key: 'name' | 'creditCode') => statements.findLast((each) => each[key])?.[key];
    const statedName = last('name') ?? before?.statedName ?? nameIn(code);
    const statedCreditCode = last('creditCode') ?? before?.statedCreditCode ?? null;
    const isSame =
      before?.statedName === statedName && before.statedCreditCode === statedCreditCode;
    return isSame ? [] : [{ operatorId, code, statedName, statedCreditCode }];
  });
  await insertMany(
    tx,
    'owners',
    changed.filter(({ code }) => !stored.has(code)),
  );
  await updateMany(
    tx,
    'owners',
    ['operatorId', 'code'],
    changed.filter(({ code }) => stored.has(code)),
  );
  return new Set(changed.map(({ code }) => code));
}
