import { labels } from '@evcs/contract/labels';
import { rechargeLabels } from '@evcs/contract/recharges';
import { walletLabels } from '@evcs/contract/wallets';
import { payMethod, rechargeStatus } from '@evcs/domain/enums';
import type { Generated } from 'kysely';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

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

export const paymentTables: TablePolicies<PaymentTables> = {
  recharges: {
    label: labels.recharge,
    readWith: 'wallet:read',
    columns: {
      status: column.code(labels.status, rechargeStatus),
      reason: column.plain(labels.reason),
      decidedAt: column.plain(rechargeLabels.reviewedAt),
      decidedBy: column.plain(rechargeLabels.reviewedBy),
      memberId: column.reference(labels.member, 'members'),
      amountFen: column.fen(walletLabels.amount),
      payMethod: column.code(rechargeLabels.paymentMethod, payMethod),
      reference: column.plain(walletLabels.reference),
      note: column.plain(walletLabels.note),
      createdBy: column.plain(labels.recordedBy),
      creatorId: column.plain({ zh: '创建人账号', en: "Creator's account" }),
      reversedAt: column.plain(rechargeLabels.reversedAt),
      reversedBy: column.plain(rechargeLabels.reversedBy),
      createdAt: column.plain(labels.createdAt),
      id: column.plain(labels.id),
    },
  },
};
