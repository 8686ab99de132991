import type { Db } from '../../platform/db/db.ts';
import type { Services } from '../../platform/services.ts';
import type { Caller, Official } from '../../platform/viewer.ts';

/** Who takes a step of supervision, and when. A route's call is one. */
export interface Acting extends Official, Pick<Services, 'jobs' | 'now'> {
  caller: Pick<Caller, 'accountId'>;
}

/** A sign-in name is half of a credential, so a record that the other side reads has the display name. */
export const signatureOf = (db: Db, { caller }: Pick<Acting, 'caller'>) =>
  db
    .selectFrom('accounts')
    .leftJoin('departments', 'departments.id', 'accounts.departmentId')
    .select(['accounts.displayName as name', 'departments.name as department'])
    .where('accounts.id', '=', caller.accountId)
    .executeTakeFirstOrThrow();

export const displayNameOf = async (db: Db, acting: Pick<Acting, 'caller'>): Promise<string> =>
  (await signatureOf(db, acting)).name;
