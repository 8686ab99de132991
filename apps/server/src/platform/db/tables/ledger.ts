import type { MemberAccount, TransferKind } from '@evcs/contract/wallets';
import type { Generated } from 'kysely';

/** Money comes from `received` or a rule's `budget`, and goes to an `operator`. */
export type LedgerAccount = MemberAccount | 'received' | 'operator' | 'budget';

export interface Wallets {
  platformFen: number;
  subsidyFen: number;
  /** Subsidy that was withdrawn after it had been spent. */
  owedFen: number;
}

export interface LedgerTables {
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
