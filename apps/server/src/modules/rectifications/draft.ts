import { type Acting, signatureOf } from '../identity/index.ts';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { Policy } from '@evcs/contract/policy';
import type { editRectification, NoticeRules } from '@evcs/contract/rectifications';
import { siteKind } from '@evcs/domain/enums';
import { maskText, restoreMasked } from '@evcs/domain/masking';
import type { NoticeCause } from '@evcs/domain/rectifications';
import { dayMs, toIso } from '@evcs/domain/time';
import { type RawBuilder, sql } from 'kysely';
import { hasId, inScope } from '../../platform/db/conditions.ts';
import type { Tx } from '../../platform/db/db.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { badField, notFound, requireVersion } from '../../platform/refusal.ts';
import { setAttachments } from '../attachments/index.ts';
import { isDown } from '../availability/index.ts';
import { readPolicy } from '../policy/index.ts';
import { noticeHolder } from './queries.ts';
import { lockNotice, outOfTurn } from './steps.ts';

export function rulesFor(
  policy: Policy<'rectification'>,
  cause: NoticeCause,
  isMotorway: boolean,
): NoticeRules {
  const { repairHours, silentHours, extensionDays, escalationDays, lowAvailabilityPercent } =
    policy;
  const dueDays = {
    longOffline: isMotorway ? policy.dueLongOfflineMotorway : policy.dueLongOffline,
    zeroEnergy: policy.dueZeroEnergy,
    lowAvailability: policy.dueLowAvailability,
    silentFeed: policy.dueSilentFeed,
    dataAudit: policy.dueDataAudit,
    inspection: policy.dueInspection,
    complaint: policy.dueComplaint,
  }[cause];
  return {
    dueDays,
    repairHours,
    silentHours,
    extensionDays,
    escalationDays,
    lowAvailabilityPercent,
  };
}

/** The notices of one station, or of a whole operator, and one cause. Its table is named `same`. */
export const sameSubject = (
  operatorId: string,
  cause: NoticeCause,
  stationId: RawBuilder<unknown>,
) =>
  sql`rectifications same where same.operator_id = ${operatorId} and same.cause = ${cause}
    and coalesce(same.station_id, 0) = coalesce(${stationId}, 0)`;

export const earlierNotice = (
  subject: RawBuilder<unknown>,
  { relapseDays }: Policy<'rectification'>,
  now: Date,
) =>
  sql<number | null>`(select same.id from ${subject} and same.status = 'closed'
    and same.ended_at >= ${new Date(now.getTime() - relapseDays * dayMs)} order by same.ended_at desc limit 1)`;

/** No nightly draft is worse than this, which puts what an official wrote at the top of the drafts. */
export const maxSeverity = 1_000_000_000;

interface NewNotice {
  stationId: number;
  cause: NoticeCause;
  demand: string;
  connectorIds?: number[];
  dueDays?: number;
}

/** A notice about equipment always names connectors, so that dropping one later cannot pass for a repair. */
async function connectorsOf(tx: Tx, { stationId, cause, connectorIds = [] }: NewNotice) {
  const all = await tx
    .selectFrom('connectors')
    .leftJoin('connectorStates', 'connectorId', 'connectors.id')
    .select(['id', 'code', 'service', 'status'])
    .select(sql<Date | null>`case when ${isDown(sql`status`)} then since end`.as('downSince'))
    .where('stationId', '=', stationId)
    .orderBy('code')
    .execute();
  if (connectorIds.length > 0) {
    const named = all.filter(({ id }) => connectorIds.includes(id));
    if (named.length < new Set(connectorIds).size) {
      throw badField('connectors', {
        zh: '有充电枪不属于该充电站',
        en: 'A connector is not of this station',
      });
    }
    return named;
  }
  const serving = all.filter(({ service }) => service === 'inService');
  const down = serving.filter(({ downSince }) => downSince);
  if (cause === 'longOffline' && down.length > 0) return down;
  return ['longOffline', 'zeroEnergy', 'lowAvailability'].includes(cause) ? serving : [];
}

/** Drafts a notice in an official's name. If the station has an open one for this cause, that is returned instead. */
export async function draftNotice(
  tx: Tx,
  context: Acting,
  input: NewNotice,
): Promise<{ id: number; isNew: boolean }> {
  const { stationId, cause, demand } = input;
  const now = context.now();
  const station = await tx
    .selectFrom('stations')
    .select(['operatorId', 'cityCode', 'countyCode', 'siteKind as kind'])
    .where(hasId('id', String(stationId)))
    .where(inScope('stations', context.viewer.scope))
    .executeTakeFirstOrThrow(notFound);
  const { kind, ...place } = station;
  const isMotorway = kind === siteKind.code.motorway;
  const policy = await readPolicy(tx, 'rectification');
  const rules = rulesFor(policy, cause, isMotorway);
  const connectors = await connectorsOf(tx, input);
  const outages = connectors.flatMap(({ downSince }) =>
    downSince ? now.getTime() - downSince.getTime() : [],
  );
  const days =
    cause === 'longOffline' && outages.length > 0
      ? Math.floor(Math.max(0, ...outages) / dayMs)
      : null;

  const made = await tx
    .insertInto('rectifications')
    .values({
      ...place,
      stationId,
      cause,
      demand: { zh: demand, en: demand },
      connectors: JSON.stringify(
        connectors.map(({ id, code, status, downSince }) => ({
          id: String(id),
          code,
          status,
          since: cause === 'zeroEnergy' ? null : ifKnown(downSince, toIso),
        })),
      ),
      evidence: {
        connectors: connectors.length,
        isMotorway,
        days,
        month: null,
        availability: null,
        silentSince: null,
      },
      rules: { ...rules, dueDays: input.dueDays ?? rules.dueDays },
      severity: maxSeverity,
      relapseOf: earlierNotice(
        sameSubject(place.operatorId, cause, sql`${stationId}::integer`),
        policy,
        now,
      ),
      draftedAt: now,
      draftedBy: (await signatureOf(tx, context)).name,
    })
    .onConflict((row) => row.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (made) return { ...made, isNew: true };
  const open = await tx
    .selectFrom('rectifications')
    .select('id')
    .where('stationId', '=', stationId)
    .where('cause', '=', cause)
    .where('endedAt', 'is', null)
    .executeTakeFirst();
  // Someone may have ended the open one between the two statements.
  return open ? { ...open, isNew: false } : draftNotice(tx, context, input);
}

export async function editDraft(
  tx: Tx,
  context: Acting,
  input: ParsedInputOf<typeof editRectification>,
) {
  const notice = await lockNotice(tx, context, input.id);
  if (notice.status !== 'draft') throw outOfTurn(notice);
  requireVersion(notice, input);
  await setAttachments(
    tx,
    context.caller.accountId,
    { kind: noticeHolder.kind, id: notice.id },
    input.attachments,
  );
  const stored = notice.demand[context.viewer.language];
  const isUnchanged = input.demand === maskText(stored);
  const demand = restoreMasked(input.demand, stored);
  return tx
    .updateTable('rectifications')
    .set({
      demand: isUnchanged ? notice.demand : { zh: demand, en: demand },
      rules: { ...notice.rules, dueDays: input.dueDays ?? notice.rules.dueDays },
      draftedBy: notice.draftedBy ?? (await signatureOf(tx, context)).name,
      version: notice.version + 1,
    })
    .where('id', '=', notice.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}
