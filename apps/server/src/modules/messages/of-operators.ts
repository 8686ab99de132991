import type { Scope } from '@evcs/domain/scope';
import { type RawBuilder, sql, type SqlBool } from 'kysely';

/** Messages and findings have no place, so an account with regions sees none. */
export const ofOperators = (scope: Scope): RawBuilder<SqlBool> =>
  scope.kind === 'operator'
    ? sql`operator_id = ${scope.operatorId}`
    : sql`${sql.lit(scope.kind === 'everything')}`;
