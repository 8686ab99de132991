import type { Scope } from '@evcs/domain/scope';
import { type Expression, sql, type SqlBool } from 'kysely';
import { inScope } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/refusal.ts';

/** An account with regions sees the operators that have stations there. */
export function operatorInScope(scope: Scope): Expression<SqlBool> {
  if (scope.kind === 'everything') return sql`true`;
  if (scope.kind === 'operator') return sql`operators.id = ${scope.operatorId}`;
  return sql`exists (select from stations where stations.operator_id = operators.id and ${inScope('stations', scope)})`;
}

export const findOperatorOptions = (
  db: Db,
  scope: Scope,
): Promise<{ operatorId: string; name: string }[]> =>
  db
    .selectFrom('operators')
    .select(['id as operatorId', 'name'])
    .where(operatorInScope(scope))
    .orderBy('id')
    .execute();

export const requireOperatorInScope = (
  db: Db,
  scope: Scope,
  operatorId: string,
): Promise<Row<'operators'>> =>
  db
    .selectFrom('operators')
    .selectAll()
    .where('id', '=', operatorId)
    .where(operatorInScope(scope))
    .executeTakeFirstOrThrow(notFound);
