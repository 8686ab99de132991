import type { Permission } from '@evcs/domain/permissions';
import { sql, type SqlBool } from 'kysely';
import type { Viewer } from '../../platform/viewer.ts';

/** By how a table's name begins. */
const guarded: [prefix: string, needs: Permission][] = [
  ['member', 'member:read'],
  ['wallet', 'wallet:read'],
  ['ledger', 'wallet:read'],
  ['recharge', 'wallet:read'],
  ['subsid', 'subsidy:read'],
];

/** Of a row of `audit_changes`. The log is no way round the permissions for members and money. */
export function mayRead({ permissions }: Viewer) {
  const withheld = guarded.filter(([, needs]) => !permissions.includes(needs));
  const pattern = `^(${withheld.map(([prefix]) => prefix).join('|')})`;
  return withheld.length > 0 ? sql<SqlBool>`table_name !~ ${pattern}` : sql<SqlBool>`true`;
}
