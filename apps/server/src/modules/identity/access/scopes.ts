import type { Audience } from '@evcs/domain/audiences';
import type { Province } from '@evcs/domain/regions';
import { holdsScope, regionsWithin, type Scope } from '@evcs/domain/scope';
import type { Language } from '@evcs/domain/text';
import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import type { Tx } from '../../../platform/db/db.ts';
import { badField } from '../../../platform/refusal.ts';
import { nameOfRegion } from '../../../platform/viewer.ts';
import type { AccessManager } from './manager.ts';

export interface Reach {
  province: Province;
  scope: Scope;
}

/** The SQL form of `holdsScope`, for a scope that is stored in the database. */
export function heldBy(
  { province, scope }: Reach,
  inner: Expression<unknown>,
): RawBuilder<SqlBool> {
  if (scope.kind === 'everything') return sql`true`;
  if (scope.kind === 'operator') return sql`${inner} ->> 'operatorId' = ${scope.operatorId}`;
  const held = JSON.stringify(regionsWithin(province, scope.regionCodes));
  return sql`${inner} -> 'regionCodes' <@ ${held}::text::jsonb`;
}

export const operatorNameOf = (scope: Expression<unknown>): RawBuilder<string | null> =>
  sql`(select name from operators where operators.id = ${scope} ->> 'operatorId')`;

export function scopeName(
  {
    scopeInForce: scope,
    operatorName,
  }: { scopeInForce: Scope | null; operatorName: string | null },
  language: Language,
): string | null {
  if (!scope) return null;
  if (scope.kind === 'everything') return { zh: '全部数据', en: 'Everything' }[language];
  if (scope.kind === 'operator') return operatorName ?? scope.operatorId;
  return scope.regionCodes
    .map((code) => nameOfRegion(code, language))
    .join(language === 'zh' ? '、' : ', ');
}

const badScope = (zh: string, en: string) => badField('scope', { zh, en });

/** Refuses a scope that the manager lacks, or that names what does not exist. */
export async function requireGrantable(
  tx: Tx,
  manager: AccessManager,
  scope: Scope | null,
): Promise<void> {
  const { province } = manager;
  if (!holdsScope(province, manager.scope, scope)) {
    throw badScope('数据范围须在您自己的范围之内', 'The scope must lie within your own');
  }
  if (scope?.kind === 'regions') {
    const known = regionsWithin(
      province,
      province.cities.map(({ code }) => code),
    );
    const stray = scope.regionCodes.find((code) => !known.includes(code));
    if (stray) {
      throw badScope(
        `${stray} 不是${province.name.zh}的地区`,
        `${stray} is not a region of ${province.name.en}`,
      );
    }
  }
  if (scope?.kind === 'operator') {
    await tx
      .selectFrom('operators')
      .select('id')
      .where('id', '=', scope.operatorId)
      .executeTakeFirstOrThrow(() => badScope('该运营商不存在', 'There is no such operator'));
  }
}

export function requireFit(
  account: { audience: Audience; username: string },
  scope: Scope | null,
): void {
  const { audience, username } = account;
  if (audience === 'operator' && scope?.kind !== 'operator') {
    throw badScope(
      `运营商账号 ${username} 的数据范围须为一家运营商`,
      `The operator window's account ${username} must have one operator as its scope`,
    );
  }
  if (audience === 'government' && scope?.kind === 'operator') {
    throw badScope(
      `政府账号 ${username} 的数据范围不能是运营商`,
      `The government account ${username} cannot have an operator as its scope`,
    );
  }
}
