import type { InputOf, OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type { getMessage, listMessages, Message } from '@evcs/contract/messages';
import type { Scope } from '@evcs/domain/scope';
import type { Language } from '@evcs/domain/text';
import { toIso } from '@evcs/domain/time';
import { type InferResult, type RawBuilder, sql, type SqlBool } from 'kysely';
import { allOf, equals, hasId, instantWithin } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { notFound } from '../../platform/refusal.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { describeFinding } from './finding-kinds.ts';

/** Messages and findings have no place, so an account with regions sees none. */
export const ofOperators = (scope: Scope): RawBuilder<SqlBool> =>
  scope.kind === 'operator'
    ? sql`operator_id = ${scope.operatorId}`
    : sql`${sql.lit(scope.kind === 'everything')}`;

const messagesIn = (db: Db, scope: Scope) =>
  db
    .selectFrom('messageLog')
    .leftJoin('operators', 'operators.id', 'messageLog.operatorId')
    .select([
      'messageLog.id',
      'at',
      'direction',
      'operatorId',
      'operators.name as operatorName',
      'verified',
      'interface',
      'result',
      'ret',
      'cause',
      'durationMs',
      'messageLog.address',
      'orderNo',
      'connectorCode',
      'replayedAt',
      sql<boolean>`sealed_body is not null`.as('replayable'),
    ])
    .where(ofOperators(scope));

type MessageRow = InferResult<ReturnType<typeof messagesIn>>[number];

/** A message's id holds its time, so that a lookup reads only one partition. */
function isMessage(id: string) {
  const [, time = '0', key = ''] = /^(\d{1,13})-(\d+)$/.exec(id) ?? [];
  return allOf(sql`at = ${new Date(Number(time))}`, hasId('messageLog.id', key));
}

const present = (row: MessageRow, language: Language): Message => ({
  id: `${row.at.getTime()}-${row.id}`,
  time: toIso(row.at),
  direction: row.direction,
  operatorId: row.operatorId,
  operatorName: row.operatorName,
  verified: row.verified,
  interface: row.interface,
  result: row.result,
  ret: row.ret,
  cause: row.cause?.[language] ?? null,
  durationMs: row.durationMs,
  address: row.address,
  orderNo: row.orderNo,
  connectorId: row.connectorCode,
  replayable: row.replayable,
  replayTime: row.replayedAt && toIso(row.replayedAt),
});

export const messageListing = (
  db: Db,
  { scope, language }: Viewer,
  filters: ParsedInputOf<typeof listMessages>,
): Listing<MessageRow, Message, 'time'> => ({
  rows: messagesIn(db, scope).where(
    allOf(
      filters.q ? sql`refs @> array[${filters.q}::text]` : undefined,
      instantWithin('at', filters),
      equals('operatorId', filters.operatorId),
      equals('direction', filters.direction),
      equals('interface', filters.interface),
      filters.result === 'heldOrConflict'
        ? sql`result in ('held', 'conflict')`
        : equals('result', filters.result),
    ),
  ),
  sorts: { time: 'at' },
  defaultSort: '-time',
  tieBreaker: 'id',
  present: (row) => present(row, language),
});

export async function findMessage(
  db: Db,
  { scope, language, permissions }: Viewer,
  { id }: InputOf<typeof getMessage>,
): Promise<OutputOf<typeof getMessage>> {
  const { request, reply, findings, ...row } = await messagesIn(db, scope)
    .select(['request', 'reply', 'findings'])
    .where(isMessage(id))
    .executeTakeFirstOrThrow(notFound);
  return {
    ...present(row, language),
    findings: (findings ?? []).map((finding) => describeFinding(finding, language)),
    payloads: permissions.includes('message:payload') ? { request, reply } : null,
  };
}

export const findSealedMessage = (db: Db, scope: Scope, id: string) =>
  messagesIn(db, scope).select('sealedBody').where(isMessage(id)).executeTakeFirstOrThrow(notFound);
