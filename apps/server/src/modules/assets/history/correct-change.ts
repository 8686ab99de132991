import { stationStatus } from '@evcs/domain/enums';
import type { ChangeField } from '@evcs/domain/register';
import { pick } from 'es-toolkit';
import { sql } from 'kysely';
import type { Tx } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { badField, conflict } from '../../../platform/refusal.ts';
import { type DatedField, fieldKeys, setValues } from './periods.ts';
import { firstEquipmentOf, setStatedDate } from './stated-dates.ts';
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

/** The changes of an asset's equipment that came with this one. Lists leave them out, so they are corrected with it. */
async function findCompanions(tx: Tx, { kind, assetId, field, receivedAt }: Change) {
  if (kind === 'connectors') return [];
  const changes = await tx
    .selectFrom('assetChanges')
    .selectAll()
    .where(kind === 'stations' ? 'stationId' : 'pileId', '=', assetId)
    .where('kind', '<>', kind)
    .where('field', '=', field)
    .where('receivedAt', '=', receivedAt)
    .where('withParent', '=', true)
    .execute();
  return changes.filter(isCorrectable);
}

/** A station that states no date counts from when we saw it open, so an earlier opening must move that day too. */
async function openEarlier(tx: Tx, stationId: number, from: string): Promise<void> {
  for (const [table, which] of [
    ['stations', sql`id = ${stationId}`] as const,
    ...firstEquipmentOf(stationId).map(
      ([level, own]) => [level, sql`${own} and not added_later`] as const,
    ),
  ]) {
    await sql`update ${sql.table(table)} set first_active_on = ${from} where ${which} and first_active_on > ${from}`.execute(
      tx,
    );
  }
}

/**
 * A station was active by the day on which a pile in service arrived there. Returns the station's first
 * active day as it was before any correction of this move.
 */
async function arriveEarlier(
  tx: Tx,
  { stationId, assetId, day, overwritten }: Change,
  from: string,
): Promise<string> {
  const station = tx.selectFrom('stations').select('firstActiveOn').where('id', '=', stationId);
  const pile = tx.selectFrom('piles').select('inServiceOn').where('id', '=', assetId);
  const { firstActiveOn } = await station.executeTakeFirstOrThrow();
  const { inServiceOn } = await pile.executeTakeFirstOrThrow();
  // A day before the last correction's has another cause, such as an order, and stays.
  const original =
    firstActiveOn < day ? firstActiveOn : (overwritten?.stationFirstActiveOn ?? firstActiveOn);
  const arrived = from > inServiceOn ? from : inServiceOn;
  await tx
    .updateTable('stations')
    .set({ firstActiveOn: arrived < original ? arrived : original })
    .where('id', '=', stationId)
    .execute();
  return original;
}

/** Correcting a change again from a later day gives the days between their old values back. */
async function holdFrom(tx: Tx, change: Change, field: DatedField, from: string) {
  const { kind, assetId, before, after, event, arrivedFor, day } = change;
  let periods = (await loadPeriods(tx, kind, [assetId])).get(assetId) ?? [];
  const overwritten = { periods, ...change.overwritten };
  for (const { since, until, values } of overwritten.periods) {
    const undone = { since: since > day ? since : day, until: until < from ? until : from };
    periods = setValues(periods, pick(values, fieldKeys[field]), undone);
  }
  periods = setValues(periods, after ?? {}, { since: from, until: arrivedFor });
  await storePeriods(tx, kind, new Map([[assetId, periods]]));

  if (field === 'station') overwritten.stationFirstActiveOn = await arriveEarlier(tx, change, from);
  if (
    kind === 'stations' &&
    event === 'opened' &&
    before?.status === stationStatus.code.underConstruction
  )
    await openEarlier(tx, assetId, from);
  return { day: from, overwritten };
}

/** Makes a change hold from an earlier day, or accepts a changed in-service date. The caller holds the operator's lock. */
export async function applyCorrection(
  tx: Tx,
  change: Change,
  from: string | undefined,
  decision: Decision,
): Promise<void> {
  const { kind, assetId, field, after } = change;
  const decide = ({ id }: Change) =>
    tx
      .updateTable('assetChanges')
      .where('id', '=', id)
      .set({ ...decision, state: 'corrected' });
  if (!isDated(field) || !from) {
    await setStatedDate(tx, kind, assetId, after?.inServiceOn ?? null);
    await decide(change)
      .set({ day: after?.inServiceOn ?? change.day })
      .execute();
    return;
  }
  for (const each of [change, ...(await findCompanions(tx, change))])
    await decide(each)
      .set(await holdFrom(tx, each, field, from))
      .execute();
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
