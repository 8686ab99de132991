import { labels } from '@evcs/contract/labels';
import {
  type MemberAccount,
  memberAccountLabels,
  type TransferKind,
  transferKindLabels,
  walletLabels,
} from '@evcs/contract/wallets';
import type { Generated } from 'kysely';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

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

export const ledgerTables: TablePolicies<LedgerTables> = {
  ledgerTransfers: {
    label: walletLabels.transfer,
    readWith: 'wallet:read',
    columns: {
      username: column.plain(labels.handledBy),
      operatorId: column.plain(labels.operator),
      orderId: column.plain(labels.order),
      kind: column.word(labels.type, transferKindLabels),
      memberId: column.reference(labels.member, 'members'),
      entryCount: column.plain({ zh: '分录条数', en: 'Entries' }),
      rechargeId: column.plain(labels.recharge),
      note: column.plain(walletLabels.note),
      at: column.plain(labels.time),
      subsidyId: column.plain(labels.subsidy),
      id: column.plain(labels.id),
    },
  },
  ledgerEntries: {
    label: { zh: '账务分录', en: 'Ledger entry' },
    readWith: 'wallet:read',
    columns: {
      account: column.word(walletLabels.ledgerAccount, {
        ...memberAccountLabels,
        received: { zh: '已收款项', en: 'Money received' },
        operator: labels.operator,
        budget: { zh: '补贴预算', en: 'Subsidy budget' },
      }),
      amountFen: column.fen(walletLabels.amount),
      balanceFen: column.fen(walletLabels.balance),
      transferId: column.plain(walletLabels.transfer),
      id: column.plain(labels.id),
    },
  },
  wallets: {
    label: walletLabels.wallet,
    readWith: 'wallet:read',
    columns: {
      memberId: column.reference(labels.member, 'members'),
      platformFen: column.fen(walletLabels.platformWallet),
      subsidyFen: column.fen(walletLabels.subsidyWallet),
      owedFen: column.fen(walletLabels.subsidyOwed),
    },
  },
};
