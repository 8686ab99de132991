import type { Insertable } from 'kysely';
import { insertMany } from '../../platform/db/bulk.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { countMessages } from './count-messages.ts';
import { countFindings } from './findings.ts';
import type { MessageEntry } from './message-entry.ts';
import { preparePartitions } from './partitions.ts';

const maxPayloadLength = 20_000;
const maxFindings = 50;
const maxRefs = 1000;

const cut = (text: string, length: number): string =>
  (text.length > length ? `${text.slice(0, length)}…` : text).replaceAll('\0', '').toWellFormed();

function rowOf(entry: MessageEntry): Insertable<Tables['messageLog']> {
  const { subjects = [], request, reply, address } = entry;
  const findings = entry.findings?.filter(({ kind }) => kind !== 'unusedField') ?? [];
  const named = subjects.flatMap((each) => [each.orderNo, each.connectorCode, each.stationCode]);
  return {
    at: entry.at,
    brief: entry.keep === 'hours',
    direction: entry.direction,
    operatorId: entry.operatorId,
    verified: !entry.unverified,
    interface: cut(entry.name, 64),
    result: entry.result,
    ret: entry.ret ?? null,
    cause: entry.cause ?? null,
    durationMs: Math.round(entry.durationMs),
    address: address ? cut(address, 300) : null,
    orderNo: subjects[0]?.orderNo ?? null,
    connectorCode: subjects[0]?.connectorCode ?? null,
    refs: [...new Set(named)].filter((ref) => ref !== undefined).slice(0, maxRefs),
    request: request ? cut(request, maxPayloadLength) : null,
    reply: reply ? cut(reply, maxPayloadLength) : null,
    findings: findings.length > 0 ? findings.slice(0, maxFindings) : null,
    sealedBody: entry.sealedBody ?? null,
  };
}

const isOperatorsOwn = (entry: MessageEntry): entry is MessageEntry & { operatorId: string } =>
  entry.operatorId !== null && !entry.unverified && !entry.isTrial;

/** Logs messages of either direction, and counts them and their findings. */
export async function recordMessages(db: Db, entries: readonly MessageEntry[]): Promise<void> {
  const kept = entries.filter(({ keep }) => keep !== 'none');
  for (const shelf of ['hours', 'days'] as const) {
    const times = kept.filter(({ keep = 'days' }) => keep === shelf).map(({ at }) => at);
    await preparePartitions(db, shelf, times);
  }
  await insertMany(db, 'messageLog', kept.map(rowOf));

  const own = entries.filter(isOperatorsOwn);
  await countMessages(db, own);
  const withFindings = own.filter(({ findings }) => findings?.length);
  await countFindings(
    db,
    Array.from(
      Map.groupBy(withFindings, (entry) => entry.operatorId),
      ([operatorId, sent]) => ({
        operatorId,
        at: new Date(sent.reduce((latest, { at }) => Math.max(latest, at.getTime()), 0)),
        findings: sent.flatMap(({ name, findings = [] }) =>
          findings.map((finding) => ({ ...finding, interface: cut(name, 64) })),
        ),
      }),
    ),
  );
}

/** Marks a message as replayed, and deletes its stored body, which is no longer needed. */
export async function markReplayed(
  tx: Tx,
  { id, at }: { id: number; at: Date },
  now: Date,
): Promise<void> {
  await tx
    .updateTable('messageLog')
    .set({ replayedAt: now, sealedBody: null })
    .where('at', '=', at)
    .where('id', '=', id)
    .execute();
}
