import { labels } from '@evcs/contract/labels';
import { ownerLabels } from '@evcs/contract/owners';
import type { Generated, GeneratedAlways } from 'kysely';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

interface OwnerTables {
  owners: {
    id: Generated<number>;
    version: GeneratedAlways<number>;
    operatorId: string;
    code: string;
    /** The typed one, or else the stated one. */
    name: GeneratedAlways<string | null>;
    creditCode: GeneratedAlways<string | null>;
    statedName: string | null;
    statedCreditCode: string | null;
    typedName: string | null;
    typedCreditCode: string | null;
  };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends OwnerTables {}
}

export const ownerTables: TablePolicies<OwnerTables> = {
  owners: {
    label: labels.owner,
    readWith: 'audit:read',
    columns: {
      name: column.plain(labels.name),
      code: column.plain(labels.code),
      creditCode: column.plain(ownerLabels.creditCode),
      operatorId: column.plain(labels.operator),
      statedName: column.plain({ zh: '上报的名称', en: 'Name as stated' }),
      statedCreditCode: column.plain({ zh: '上报的信用代码', en: 'Credit code as stated' }),
      typedName: column.plain({ zh: '手工填写的名称', en: 'Name as typed' }),
      typedCreditCode: column.plain({ zh: '手工填写的信用代码', en: 'Credit code as typed' }),
      id: column.plain(labels.id),
      version: column.plain(labels.version),
    },
  },
};
