import type { PaymentState } from '@evcs/contract/wallets';
import { carType, keyCustomer, userLevel } from '@evcs/domain/enums';
import { maskPhone, maskPlate, maskVin } from '@evcs/domain/masking';
import type { Generated, GeneratedAlways } from 'kysely';
import { column, commonColumns, type TablePolicies } from '../../platform/db/table-policy.ts';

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

const { id, version, operatorId, createdAt } = commonColumns;

const shared = {
  memberId: column.reference({ zh: '会员', en: 'Member' }, 'members'),
};

export const memberTables: TablePolicies<MemberTables> = {
  members: {
    label: { zh: '会员', en: 'Member' },
    readWith: 'member:read',
    columns: {
      name: column.plain({ zh: '名称', en: 'Name' }),
      phone: column.masked({ zh: '手机号', en: 'Phone' }, maskPhone),
      disabled: column.plain({ zh: '停用', en: 'Disabled' }),
      level: column.code({ zh: '用户等级', en: 'Level' }, userLevel),
      keyCustomer: column.code({ zh: '大客户', en: 'Key customer' }, keyCustomer),
      createdAt,
      id,
      version,
    },
  },
  memberCars: {
    label: { zh: '会员车辆', en: "Member's car" },
    readWith: 'member:read',
    columns: {
      type: column.code({ zh: '类型', en: 'Type' }, carType),
      memberId: shared.memberId,
      plate: column.masked({ zh: '车牌号', en: 'Plate' }, maskPlate),
      vin: column.masked({ zh: '车架号', en: 'VIN' }, maskVin),
      id,
    },
  },
  memberOrders: {
    label: { zh: '会员订单', en: "Member's order" },
    readWith: 'member:read',
    columns: {
      operatorId,
      totalFen: column.plain({ zh: '总金额（分）', en: 'Total (fen)' }),
      refundFen: column.plain({ zh: '退款（分）', en: 'Refunded (fen)' }),
      endedAt: column.plain({ zh: '结束时间', en: 'End time' }),
      orderId: column.plain({ zh: '订单', en: 'Order' }),
      state: column.word(
        { zh: '处理状态', en: 'State' },
        {
          started: { zh: '待出账', en: 'Awaiting bill' },
          linked: { zh: '已向运营商支付', en: 'Paid to the operator' },
          unpaid: { zh: '待支付', en: 'Unpaid' },
          paid: { zh: '钱包已支付', en: 'Paid from the wallets' },
        },
      ),
      memberId: shared.memberId,
      platformFen: column.plain({ zh: '平台钱包（分）', en: 'Platform wallet (fen)' }),
      subsidyFen: column.plain({ zh: '补贴钱包（分）', en: 'Subsidy wallet (fen)' }),
    },
  },
};
