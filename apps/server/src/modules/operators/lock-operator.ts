import { codes } from '@evcs/contract/envelope';
import type { Scope } from '@evcs/domain/scope';
import { sql, type Updateable } from 'kysely';
import type { Tx } from '../../platform/db/db.ts';
import type { Row, Tables } from '../../platform/db/tables.ts';
import { notFound, Refusal, requireVersion } from '../../platform/refusal.ts';
import { operatorInScope } from './queries.ts';

/**
 * Whatever changes an operator's assets, booked orders or statistics takes this lock first.
 * Its changes then go one after another, while other operators' go on beside them.
 */
export async function lockOperator(tx: Tx, operatorId: string): Promise<void> {
  await tx
    .selectFrom('operators')
    .select('id')
    .where('id', '=', operatorId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(
      () =>
        new Refusal(codes.notFound, {
          zh: `运营商 ${operatorId} 不存在`,
          en: `There is no operator ${operatorId}`,
        }),
    );
}

/** Some operators of a shared batch are being changed by other work. */
export class OperatorsBusy extends Error {
  readonly operatorIds: string[];

  constructor(operatorIds: string[]) {
    super(`Busy: ${operatorIds.join(', ')}`);
    this.operatorIds = operatorIds;
  }
}

/**
 * One operator's batch waits for its lock. A shared batch, which names no `operatorId`, throws
 * `OperatorsBusy` instead, so that one operator's import holds up no other's feed.
 */
export async function lockBatch(
  tx: Tx,
  operatorId: string | undefined,
  items: readonly { operatorId: string }[],
): Promise<void> {
  if (operatorId !== undefined) return lockOperator(tx, operatorId);
  const busy = new Set(items.map(({ operatorId }) => operatorId));
  const { rows } = await sql<{ id: string }>`
    select id from operators where id = any(${[...busy]}) for no key update skip locked`.execute(
    tx,
  );
  for (const { id } of rows) busy.delete(id);
  if (busy.size > 0) throw new OperatorsBusy([...busy]);
}

export const needsWholeScope = (): Refusal =>
  new Refusal(codes.forbidden, {
    zh: '该操作涉及运营商在全省的数据，超出了您的数据范围',
    en: "This concerns an operator's data in every region, which is beyond your scope",
  });

/**
 * Locks an operator for a change. Its details, access and keys apply to every region, so an account that
 * is limited to regions may not change them.
 */
export async function lockOperatorForEdit(
  tx: Tx,
  scope: Scope,
  { id, version }: { id: string; version?: number },
): Promise<Row<'operators'>> {
  const operator = await tx
    .selectFrom('operators')
    .selectAll()
    .where('id', '=', id)
    .where(operatorInScope(scope))
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
  if (scope.kind === 'regions') throw needsWholeScope();
  requireVersion(operator, { version });
  return operator;
}

/** The transaction must have locked the operator with `lockOperatorForEdit`. */
export async function changeOperator(
  tx: Tx,
  id: string,
  changes: Updateable<Tables['operators']>,
): Promise<void> {
  await tx.updateTable('operators').set(changes).where('id', '=', id).execute();
}
