import type { ChangeField } from '@evcs/domain/register';
import { pick } from 'es-toolkit';
import type { Tx } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { badField, conflict } from '../../../platform/refusal.ts';
import { type DatedField, fieldKeys, setValues } from './periods.ts';
import { setStatedDate } from './stated-dates.ts';
import { loadPeriods, storePeriods } from './store-periods.ts';

type Change = Row<'assetChanges'>;

export interface Decision {
  decidedAt: Date;
  decidedBy: string;
  reason: string;
}

const isDated = (field: ChangeField): field is DatedField => field in fieldKeys;

/** A filled-in value already holds for earlier days, and an addition has no earlier value. */
export const isCorrectable = ({ field, state }: Pick<Change, 'field' | 'state'>): boolean =>
  isDated(field) && (state === 'applied' || state === 'corrected');

/** The first day whose figures a correction can move. It refuses one that cannot be made. */
export function startOfCorrection(change: Change, from: string | undefined): string {
  const { state, before, after, day, arrivedFor } = change;
  if (state === 'waiting') {
    return (
      [before?.inServiceOn, after?.inServiceOn]
        .filter((date) => typeof date === 'string')
        .toSorted()[0] ?? day
    );
  }
  if (!isCorrectable(change)) {
    throw conflict({
      zh: '这条变更不能标记为更正',
      en: 'This change cannot be marked as a correction',
    });
  }
  if (!from)
    throw badField('from', {
      zh: '请填写更正的起始日期',
      en: 'Give the day from which it was true',
    });
  if (from > arrivedFor) {
    throw badField('from', {
      zh: `起始日期不能晚于变更生效的 ${arrivedFor}`,
      en: `It cannot be after ${arrivedFor}, from which the change already holds`,
    });
  }
  return from < day ? from : day;
}

/**
 * Makes a change hold from an earlier day, or accepts a changed in-service date. Correcting it again
 * from a later day gives the days between their old values back. The caller holds the operator's lock.
 */
export async function applyCorrection(
  tx: Tx,
  change: Change,
  from: string | undefined,
  decision: Decision,
): Promise<void> {
  const { id, kind, assetId, field, after, arrivedFor, day } = change;
  const decided = tx
    .updateTable('assetChanges')
    .where('id', '=', id)
    .set({ ...decision, state: 'corrected' });
  if (!isDated(field) || !from) {
    await setStatedDate(tx, kind, assetId, after?.inServiceOn ?? null);
    await decided.execute();
    return;
  }

  let periods = (await loadPeriods(tx, kind, [assetId])).get(assetId) ?? [];
  const overwritten = change.overwritten ?? { periods };
  for (const { since, until, values } of overwritten.periods) {
    const undone = { since: since > day ? since : day, until: until < from ? until : from };
    periods = setValues(periods, pick(values, fieldKeys[field]), undone);
  }
  periods = setValues(periods, after ?? {}, { since: from, until: arrivedFor });
  await storePeriods(tx, kind, new Map([[assetId, periods]]));
  await decided.set({ day: from, overwritten }).execute();
}

export async function dismissDate(
  tx: Tx,
  { id, state }: Change,
  decision: Decision,
): Promise<void> {
  if (state !== 'waiting')
    throw conflict({ zh: '这条变更无需确认', en: 'This change does not wait for a decision' });
  await tx
    .updateTable('assetChanges')
    .set({ ...decision, state: 'dismissed' })
    .where('id', '=', id)
    .execute();
}
