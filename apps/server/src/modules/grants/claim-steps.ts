/** What every step of a claim needs, whoever takes it: the lock, the check of its status, and saving. */
import { type ClaimStatus, claimStatusLabels } from '@evcs/domain/grants';
import type { Language } from '@evcs/domain/text';
import { type Insertable, sql, type Updateable } from 'kysely';
import { applyChanges, inserting, refs } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { conflict, notFound } from '../../platform/refusal.ts';
import { detailOf } from '../../platform/registry.ts';
import { nameOfRegion } from '../../platform/viewer.ts';
import type { Acting } from '../identity/index.ts';
import { requireAward } from './awards.ts';
import { findClaim, type StoredClaim } from './claims.ts';
import { lockProgramme, requireStatus, type StoredProgramme } from './programmes.ts';
import { settle } from './settle.ts';

export interface Locked {
  programme: StoredProgramme;
  claim: StoredClaim;
}

export async function lockClaim(
  tx: Tx,
  acting: Acting,
  id: string | number | null,
): Promise<Locked> {
  const found = await findClaim(tx, acting.viewer, id);
  const programme = found && (await lockProgramme(tx, acting, found.programmeId));
  const claim = await findClaim(tx, acting.viewer, id);
  if (!programme || !claim) throw notFound();
  return { programme, claim };
}

export async function lockAward(tx: Tx, acting: Acting, id: string) {
  const programme = await lockProgramme(
    tx,
    acting,
    (await requireAward(tx, acting, id)).programmeId,
  );
  const award = await requireAward(tx, acting, id);
  requireStatus(programme, 'open', 'publicised');
  return { ...(await lockClaim(tx, acting, award.claimId)), award };
}

export function requireClaimStatus(
  { programme, claim: { status } }: Locked,
  ...allowed: ClaimStatus[]
): void {
  requireStatus(programme, 'open', 'publicised');
  if (allowed.includes(status)) return;
  const { zh, en } = claimStatusLabels[status].label;
  throw conflict({
    zh: `该申报当前为“${zh}”（${status}），不能执行此操作`,
    en: `The claim is “${en}” (${status}), so this step cannot be taken`,
  });
}

export const changeClaim = (
  tx: Tx,
  { id }: StoredClaim,
  values: Updateable<Tables['grantClaims']>,
) =>
  tx
    .updateTable('grantClaims')
    .set({ ...values, version: sql`version + 1` })
    .where('id', '=', id)
    .execute();

type Line = Omit<Insertable<Tables['grantLines']>, 'programmeId'>;

/** Sets the fields that the first line has, on each line's station. */
export async function saveLines(tx: Tx, acting: Acting, { programme }: Locked, lines: Line[]) {
  const columns = Object.keys(lines[0] ?? {});
  const excluded = sql.join(columns.map((name) => sql.ref(`excluded.${name}`)));
  const rows = lines.map((line) => ({ ...line, programmeId: programme.id }));
  await applyChanges(
    tx,
    inserting(
      'grantLines',
      rows,
      sql`on conflict (programme_id, station_id) do update set (${refs(columns)}) = row(${excluded})`,
    ),
  );
  await settle(tx, acting, programme);
  return {};
}

export const describeClaim = ({ programme, claim }: Locked, language: Language) =>
  detailOf(
    programme.name,
    claim.operatorName,
    claim.cityCode && nameOfRegion(claim.cityCode, language),
  );
