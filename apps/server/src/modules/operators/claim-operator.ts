import { codes } from '@evcs/contract/envelope';
import type { Scope } from '@evcs/domain/scope';
import type { Tx } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { notFound, Refusal, requireVersion } from '../../platform/refusal.ts';
import { operatorInScope } from './queries.ts';

export const needsWholeScope = (): Refusal =>
  new Refusal(codes.forbidden, {
    zh: '该操作涉及运营商在全省的数据，超出了您的数据范围',
    en: "This concerns an operator's data in every region, which is beyond your scope",
  });

/**
 * Locks an operator for a change. Its details, access and keys hold for every region, so an account
 * with only some regions may look but not touch.
 */
export async function claimOperator(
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
