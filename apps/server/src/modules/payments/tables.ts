import { payMethod, rechargeStatus } from '@evcs/domain/enums';
import type { Generated } from 'kysely';
import { column, commonColumns, type TablePolicies } from '../../platform/db/table-policy.ts';

interface PaymentTables {
  recharges: {
    id: Generated<number>;
    memberId: number;
    amountFen: number;
    payMethod: number;
    reference: string;
    note: string | null;
    status: number;
    createdAt: Date;
    createdBy: string;
    creatorId: number | null;
    decidedAt: Date | null;
    decidedBy: string | null;
    reversedAt: Date | null;
    reversedBy: string | null;
    reason: string | null;
  };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends PaymentTables {}
}

const { id, createdAt } = commonColumns;

export const paymentTables: TablePolicies<PaymentTables> = {
  recharges: {
    label: { zh: '充值', en: 'Recharge' },
    readWith: 'wallet:read',
    columns: {
      status: column.code({ zh: '状态', en: 'Status' }, rechargeStatus),
      reason: column.plain({ zh: '原因', en: 'Reason' }),
      decidedAt: column.plain({ zh: '处理时间', en: 'Decided' }),
      decidedBy: column.plain({ zh: '处理人', en: 'Decided by' }),
      memberId: column.reference({ zh: '会员', en: 'Member' }, 'members'),
      amountFen: column.plain({ zh: '金额（分）', en: 'Amount (fen)' }),
      payMethod: column.code({ zh: '支付方式', en: 'Pay method' }, payMethod),
      reference: column.plain({ zh: '流水号', en: 'Reference' }),
      note: column.plain({ zh: '备注', en: 'Note' }),
      createdBy: column.plain({ zh: '创建人', en: 'Created by' }),
      creatorId: column.plain({ zh: '创建人账号', en: "Creator's account" }),
      reversedAt: column.plain({ zh: '冲正时间', en: 'Reversed' }),
      reversedBy: column.plain({ zh: '冲正人', en: 'Reversed by' }),
      createdAt,
      id,
    },
  },
};
