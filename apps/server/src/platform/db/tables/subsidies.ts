import { type Generated, type GeneratedAlways } from 'kysely';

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

export interface SubsidyTables {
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
