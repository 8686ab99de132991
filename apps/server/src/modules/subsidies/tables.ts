import { subsidyStatus } from '@evcs/domain/enums';
import type { Generated, GeneratedAlways } from 'kysely';
import { column, commonColumns, type TablePolicies } from '../../platform/db/table-policy.ts';

export interface SubsidyTerms {
  basis: number;
  /** In fen, Wh, stars or levels, by the basis. `min` is included and `max` is not. */
  min: number | null;
  max: number | null;
  result: number;
  /** Fen, or hundredths of a percent. */
  value: number;
  from: string;
  to: string;
  /** None means anywhere. */
  cityCodes: string[];
  cap: { type: number; fen: number } | null;
}

/** The most that each consideration allows. An award is the least of them. */
export interface AwardLimits {
  afterRefunds: number;
  order: number;
  cap: number | null;
  budget: number;
}

interface SubsidyTables {
  subsidyRules: {
    id: Generated<number>;
    version: GeneratedAlways<number>;
    name: string;
    terms: SubsidyTerms;
    budgetFen: number;
    usedFen: Generated<number>;
    disabled: Generated<boolean>;
    createdAt: Date;
  };
  subsidies: {
    id: Generated<number>;
    ruleId: number;
    memberId: number;
    orderId: number;
    ruleName: string;
    terms: SubsidyTerms;
    measure: number;
    totalFen: number;
    endedAt: Date;
    claimedFen: number;
    status: Generated<number>;
    limits: AwardLimits | null;
    awardedFen: Generated<number>;
    withdrawnFen: Generated<number>;
    closedBy: 'refund' | 'rebooking' | null;
    reason: string | null;
    createdAt: Date;
    decidedAt: Date | null;
    decidedBy: string | null;
  };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends SubsidyTables {}
}

const { id, version, createdAt } = commonColumns;

const shared = {
  terms: column.plain({ zh: '规则内容', en: 'Terms' }),
};

export const subsidyTables: TablePolicies<SubsidyTables> = {
  subsidyRules: {
    label: { zh: '补贴规则', en: 'Subsidy rule' },
    readWith: 'subsidy:read',
    columns: {
      name: column.plain({ zh: '名称', en: 'Name' }),
      disabled: column.plain({ zh: '停用', en: 'Disabled' }),
      terms: shared.terms,
      budgetFen: column.plain({ zh: '预算（分）', en: 'Budget (fen)' }),
      usedFen: column.plain({ zh: '已用预算（分）', en: 'Budget used (fen)' }),
      createdAt,
      id,
      version,
    },
  },
  subsidies: {
    label: { zh: '补贴申请', en: 'Subsidy' },
    readWith: 'subsidy:read',
    columns: {
      status: column.code({ zh: '状态', en: 'Status' }, subsidyStatus),
      reason: column.plain({ zh: '原因', en: 'Reason' }),
      totalFen: column.plain({ zh: '总金额（分）', en: 'Total (fen)' }),
      endedAt: column.plain({ zh: '结束时间', en: 'End time' }),
      orderId: column.plain({ zh: '订单', en: 'Order' }),
      decidedAt: column.plain({ zh: '处理时间', en: 'Decided' }),
      decidedBy: column.plain({ zh: '处理人', en: 'Decided by' }),
      memberId: column.reference({ zh: '会员', en: 'Member' }, 'members'),
      ruleId: column.reference({ zh: '补贴规则', en: 'Subsidy rule' }, 'subsidy_rules'),
      ruleName: column.plain({ zh: '规则名称', en: "Rule's name" }),
      terms: shared.terms,
      measure: column.plain({ zh: '依据值', en: 'Measured value' }),
      limits: column.plain({ zh: '限额', en: 'Limits' }),
      claimedFen: column.plain({ zh: '申请金额（分）', en: 'Claimed (fen)' }),
      awardedFen: column.plain({ zh: '发放金额（分）', en: 'Awarded (fen)' }),
      withdrawnFen: column.plain({ zh: '收回金额（分）', en: 'Withdrawn (fen)' }),
      closedBy: column.word(
        { zh: '关闭方式', en: 'Closed by' },
        {
          refund: { zh: '全额退款', en: 'A full refund' },
          rebooking: { zh: '账单更正', en: 'A corrected bill' },
        },
      ),
      createdAt,
      id,
    },
  },
};
