import type { Audience } from '@evcs/domain/audiences';
import type { Scope } from '@evcs/domain/scope';
import { operatorCount } from '../size.ts';

/** The largest first. */
export const operatorIds = Array.from(
  { length: operatorCount },
  (_, index) => `BENCH${String(index + 1).padStart(4, '0')}`,
);
export const largestOperator = 'BENCH0001';
export const largestCity = '330100';

export const accounts = {
  admin: { audience: 'operations', scope: { kind: 'everything' } },
  gov: { audience: 'government', scope: { kind: 'everything' } },
  'gov-city': { audience: 'government', scope: { kind: 'regions', regionCodes: [largestCity] } },
  operator: { audience: 'operator', scope: { kind: 'operator', operatorId: largestOperator } },
} satisfies Record<string, { audience: Audience; scope: Scope }>;
export type Username = keyof typeof accounts;

const others = Object.entries(accounts)
  .filter(([username]) => username !== 'admin')
  .map(([name, { audience, scope }]) => `('${name}', '${audience}', '${JSON.stringify(scope)}')`);

/** Copies of the operator and the account that `evcs` made, with the same keys and password. */
export const parties = /* sql */ `
insert into operators (id, name, audit_status, access_status, link_mode, access_on_at, created_at)
select copy, '生成运营商' || right(copy, 2), audit_status, access_status, link_mode, access_on_at, created_at
from operators, unnest('{${operatorIds.slice(1).join()}}'::text[]) copy;
insert into operator_keys (operator_id, direction, sealed_keys, created_at)
select operators.id, direction, sealed_keys, operators.created_at
from operators join operator_keys on operator_id <> operators.id;

insert into accounts (audience, username, display_name, password_hash, scope, created_at)
select copy.audience, name, name, password_hash, copy.scope::jsonb, created_at
from accounts, (values ${others.join()}) copy (name, audience, scope);
insert into account_roles (account_id, role_code) select id, audience from accounts where username <> 'admin';
`;
