import {
  type MemberAccount,
  memberAccountLabels,
  type TransferKind,
  transferKindLabels,
} from '@evcs/contract/wallets';
import type { Generated } from 'kysely';
import { column, commonColumns, type TablePolicies } from '../../platform/db/table-policy.ts';

/** Money comes from `received` or a rule's `budget`, and goes to an `operator`. */
export type LedgerAccount = MemberAccount | 'received' | 'operator' | 'budget';

export interface Wallets {
  platformFen: number;
  subsidyFen: number;
  /** Subsidy that was withdrawn after it had been spent. */
  owedFen: number;
}

interface LedgerTables {
  ledgerTransfers: {
    id: Generated<number>;
    kind: TransferKind;
    at: Date;
    entryCount: number;
    memberId: number;
    operatorId: string | null;
    orderId: number | null;
    rechargeId: number | null;
    subsidyId: number | null;
    username: string | null;
    note: string | null;
  };
  ledgerEntries: {
    id: Generated<number>;
    transferId: number;
    account: LedgerAccount;
    amountFen: number;
    balanceFen: number | null;
  };
  wallets: Wallets & { memberId: number };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends LedgerTables {}
}

const { id, operatorId } = commonColumns;

const shared = {
  memberId: column.reference({ zh: '会员', en: 'Member' }, 'members'),
};

export const ledgerTables: TablePolicies<LedgerTables> = {
  ledgerTransfers: {
    label: { zh: '账务流水', en: 'Transfer' },
    readWith: 'wallet:read',
    columns: {
      username: column.plain({ zh: '用户名', en: 'Username' }),
      operatorId,
      orderId: column.plain({ zh: '订单', en: 'Order' }),
      kind: column.word({ zh: '类别', en: 'Kind' }, transferKindLabels),
      memberId: shared.memberId,
      entryCount: column.plain({ zh: '分录条数', en: 'Entries' }),
      rechargeId: column.plain({ zh: '充值', en: 'Recharge' }),
      note: column.plain({ zh: '备注', en: 'Note' }),
      at: column.plain({ zh: '时间', en: 'Time' }),
      subsidyId: column.plain({ zh: '补贴申请', en: 'Subsidy' }),
      id,
    },
  },
  ledgerEntries: {
    label: { zh: '账务分录', en: 'Ledger entry' },
    readWith: 'wallet:read',
    columns: {
      account: column.word(
        { zh: '账户', en: 'Ledger account' },
        {
          ...memberAccountLabels,
          received: { zh: '已收款项', en: 'Money received' },
          operator: { zh: '运营商', en: 'Operator' },
          budget: { zh: '补贴预算', en: 'Subsidy budget' },
        },
      ),
      amountFen: column.plain({ zh: '金额（分）', en: 'Amount (fen)' }),
      balanceFen: column.plain({ zh: '余额（分）', en: 'Balance (fen)' }),
      transferId: column.plain({ zh: '账务流水', en: 'Transfer' }),
      id,
    },
  },
  wallets: {
    label: { zh: '钱包', en: 'Wallet' },
    readWith: 'wallet:read',
    columns: {
      memberId: shared.memberId,
      platformFen: column.plain({ zh: '平台钱包（分）', en: 'Platform wallet (fen)' }),
      subsidyFen: column.plain({ zh: '补贴钱包（分）', en: 'Subsidy wallet (fen)' }),
      owedFen: column.plain({ zh: '待扣回补贴（分）', en: 'Subsidy owed (fen)' }),
    },
  },
};
