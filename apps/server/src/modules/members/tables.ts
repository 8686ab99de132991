import { labels } from '@evcs/contract/labels';
import { memberLabels } from '@evcs/contract/members';
import { type PaymentState, paymentStates, walletLabels } from '@evcs/contract/wallets';
import { carType, keyCustomer, userLevel } from '@evcs/domain/enums';
import { maskPhone, maskPlate, maskVin } from '@evcs/domain/masking';
import type { Generated, GeneratedAlways } from 'kysely';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

interface MemberTables {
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
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends MemberTables {}
}

export const memberTables: TablePolicies<MemberTables> = {
  members: {
    label: labels.member,
    readWith: 'member:read',
    columns: {
      name: column.plain(labels.personName),
      phone: column.masked(labels.phone, maskPhone),
      disabled: column.plain(labels.disabled),
      level: column.code(memberLabels.level, userLevel),
      keyCustomer: column.code(memberLabels.keyCustomer, keyCustomer),
      createdAt: column.plain(labels.createdAt),
      id: column.plain(labels.id),
      version: column.plain(labels.version),
    },
  },
  memberCars: {
    label: { zh: '会员车辆', en: "Member's car" },
    readWith: 'member:read',
    columns: {
      type: column.code(labels.carType, carType),
      memberId: column.reference(labels.member, 'members'),
      plate: column.masked(memberLabels.licencePlate, maskPlate),
      vin: column.masked(labels.vin, maskVin),
      id: column.plain(labels.id),
    },
  },
  memberOrders: {
    label: { zh: '会员订单', en: "Member's order" },
    readWith: 'member:read',
    columns: {
      operatorId: column.plain(labels.operator),
      totalFen: column.fen(labels.total),
      refundFen: column.fen(labels.refund),
      endedAt: column.plain(labels.endTime),
      orderId: column.plain(labels.order),
      state: column.word(labels.state, paymentStates),
      memberId: column.reference(labels.member, 'members'),
      platformFen: column.fen(walletLabels.platformWallet),
      subsidyFen: column.fen(walletLabels.subsidyWallet),
    },
  },
};
