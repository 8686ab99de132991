import type { PaymentState } from '@evcs/contract/wallets';
import { type Generated, type GeneratedAlways } from 'kysely';

export interface MemberTables {
  members: {
    id: Generated<number>;
    version: GeneratedAlways<number>;
    name: string;
    phone: string;
    level: number;
    keyCustomer: number;
    disabled: Generated<boolean>;
    createdAt: Date;
  };
  memberCars: {
    id: Generated<number>;
    memberId: number;
    plate: string;
    vin: string | null;
    type: number;
  };
  memberOrders: {
    orderId: number;
    memberId: number;
    operatorId: string;
    state: PaymentState;
    endedAt: Date | null;
    totalFen: Generated<number>;
    refundFen: Generated<number>;
    platformFen: Generated<number>;
    subsidyFen: Generated<number>;
  };
  idempotencyKeys: {
    accountId: number;
    key: string;
    inputHash: string;
    answer: { data: unknown } | null;
    at: Date;
  };
}
