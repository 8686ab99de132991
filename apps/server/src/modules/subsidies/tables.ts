import { labels } from '@evcs/contract/labels';
import { subsidyLabels } from '@evcs/contract/subsidies';
import { subsidyStatus } from '@evcs/domain/enums';
import type { Generated, GeneratedAlways } from 'kysely';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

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

export const subsidyTables: TablePolicies<SubsidyTables> = {
  subsidyRules: {
    label: labels.subsidyRule,
    readWith: 'subsidy:read',
    columns: {
      name: column.plain(labels.name),
      disabled: column.plain(labels.disabled),
      terms: column.plain(subsidyLabels.terms),
      budgetFen: column.fen(labels.budget),
      usedFen: column.fen(subsidyLabels.budgetUsed),
      createdAt: column.plain(labels.createdAt),
      id: column.plain(labels.id),
      version: column.plain(labels.version),
    },
  },
  subsidies: {
    label: labels.subsidy,
    readWith: 'subsidy:read',
    columns: {
      status: column.code(labels.status, subsidyStatus),
      reason: column.plain(labels.reason),
      totalFen: column.fen(subsidyLabels.orderAmount),
      endedAt: column.plain(labels.endTime),
      orderId: column.plain(labels.order),
      decidedAt: column.plain(labels.reviewedAt),
      decidedBy: column.plain(subsidyLabels.reviewedBy),
      memberId: column.reference(labels.member, 'members'),
      ruleId: column.reference(labels.subsidyRule, 'subsidy_rules'),
      ruleName: column.plain(subsidyLabels.ruleName),
      terms: column.plain(subsidyLabels.terms),
      measure: column.plain({ zh: '依据值', en: 'Measured value' }),
      limits: column.plain({ zh: '限额', en: 'Limits' }),
      claimedFen: column.fen(subsidyLabels.claimed),
      awardedFen: column.fen(subsidyLabels.awarded),
      withdrawnFen: column.fen(subsidyLabels.withdrawn),
      closedBy: column.word(
        { zh: '关闭方式', en: 'Closed by' },
        {
          refund: { zh: '全额退款', en: 'A full refund' },
          rebooking: { zh: '账单更正', en: 'A corrected bill' },
        },
      ),
      createdAt: column.plain(labels.createdAt),
      id: column.plain(labels.id),
    },
  },
};
