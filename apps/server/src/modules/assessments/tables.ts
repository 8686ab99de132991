import { schemeLabels } from '@evcs/contract/assessment-schemes';
import { assessmentLabels as names } from '@evcs/contract/assessments';
import { labels } from '@evcs/contract/labels';
import {
  type AppealStatus,
  appealStatusLabels,
  type AssessmentStatus,
  assessmentStatusLabels,
  type Grade,
  type GradeLimit,
  type IndicatorKey,
  indicatorLabels,
  type LeftOutCause,
  type SchemeRules,
} from '@evcs/domain/assessments';
import type { Scope } from '@evcs/domain/scope';
import type { IndicatorResult, SetValues, StationFacts } from '@evcs/domain/scoring';
import type { Generated } from 'kysely';
import type { Placed } from '../../platform/db/conditions.ts';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

/** Each class's median utilisation, as a numerator and a denominator. They are too long for JSON's numbers. */
export type Medians = Partial<Record<'dc' | 'ac', [string, string]>>;

interface Standing {
  score: number;
  grade: Grade;
}

interface AssessmentTables {
  assessmentSchemes: {
    id: Generated<number>;
    version: Generated<number>;
    isDefault: Generated<boolean>;
    name: string | null;
    scope: Scope;
    rules: SchemeRules | null;
  };
  assessments: {
    id: Generated<number>;
    version: Generated<number>;
    period: string;
    status: AssessmentStatus;
    scope: Scope;
    schemeId: number | null;
    schemeName: string | null;
    rules: SchemeRules;
    medians: Generated<Medians>;
    createdBy: string | null;
    turn: Generated<number>;
    progress: number | null;
    hasFailed: Generated<boolean>;
    marksChanged: Generated<boolean>;
    computedAt: Date | null;
    publishedAt: Date | null;
    publishedBy: string | null;
    appealUntil: string | null;
    finalisedAt: Date | null;
    finalisedBy: string | null;
    earlyReason: string | null;
    comparedAt: Date | null;
    starsSetAt: Date | null;
  };
  assessmentScores: Placed & {
    assessmentId: number;
    stationId: number;
    stationCode: string;
    stationName: string;
    operatorName: string;
    days: number;
    connectors: number;
    tenths: number | null;
    grade: Grade | null;
    leftOut: LeftOutCause | null;
    limitedBy: GradeLimit | null;
    gains: number[];
    setValues: Generated<SetValues>;
    facts: StationFacts;
    indicators: IndicatorResult[];
  };
  assessmentDifferences: { assessmentId: number; stationId: number; tenths: number; grade: Grade };
  appeals: {
    id: Generated<number>;
    assessmentId: number;
    stationId: number;
    indicator: IndicatorKey;
    status: Generated<AppealStatus>;
    text: string;
    filedBy: string;
    filedAt: Date;
    decidedBy: string | null;
    decidedAt: Date | null;
    reason: string | null;
    percent: number | null;
    before: Standing | null;
    after: Standing | null;
  };
  inspectionMarks: {
    id: Generated<number>;
    period: string;
    stationId: number;
    hundredths: number;
    markedBy: string;
    markedAt: Date;
  };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends AssessmentTables {}
}

const readWith = 'assessment:read';

export const assessmentTables: TablePolicies<AssessmentTables> = {
  assessmentSchemes: {
    label: schemeLabels.scheme,
    readWith,
    columns: {
      name: column.plain(labels.name),
      rules: column.plain(schemeLabels.rules),
      scope: column.scope(labels.scope),
      isDefault: column.plain(schemeLabels.defaultName),
      id: column.plain(labels.id),
      version: column.plain(labels.version),
    },
  },
  assessments: {
    label: names.assessment,
    readWith,
    columns: {
      period: column.plain(names.period),
      status: column.word(labels.status, assessmentStatusLabels),
      scope: column.scope(names.scope),
      schemeName: column.plain(schemeLabels.scheme),
      rules: column.plain(schemeLabels.rules),
      createdBy: column.plain(names.createdBy),
      computedAt: column.plain(names.computedAt),
      publishedAt: column.plain(names.publishedAt),
      publishedBy: column.plain({ zh: '公示人', en: 'Published by' }),
      appealUntil: column.plain(names.appealUntil),
      finalisedAt: column.plain(names.finalisedAt),
      finalisedBy: column.plain({ zh: '定稿人', en: 'Made final by' }),
      earlyReason: column.plain({ zh: '提前定稿的原因', en: 'Why it was made final early' }),
      starsSetAt: column.plain({ zh: '评定星级时间', en: 'Stars set' }),
      comparedAt: column.plain({ zh: '与最新数据比对时间', en: 'Compared with later data' }),
      medians: column.plain({ zh: '利用率中位数', en: 'Median utilisation' }),
      marksChanged: column.plain({ zh: '检查评分已变化', en: 'Marks have changed' }),
      progress: column.plain({ zh: '计算进度', en: 'Progress' }),
      hasFailed: column.plain({ zh: '计算失败', en: 'The computation failed' }),
      turn: column.plain({ zh: '计算次数', en: 'Times computed' }),
      schemeId: column.plain({ zh: '方案编号', en: "Scheme's id" }),
      id: column.plain(labels.id),
      version: column.plain(labels.version),
    },
  },
  assessmentScores: 'unaudited',
  assessmentDifferences: 'unaudited',
  appeals: {
    label: names.appeal,
    readWith,
    columns: {
      stationId: column.reference(labels.station, 'stations'),
      assessmentId: column.reference(names.period, 'assessments', { name: 'period' }),
      indicator: column.word(schemeLabels.indicator, indicatorLabels),
      status: column.word(labels.status, appealStatusLabels),
      text: column.plain(names.grounds),
      filedBy: column.plain(names.filedBy),
      filedAt: column.plain(names.filedAt),
      decidedBy: column.plain(names.decidedBy),
      decidedAt: column.plain(names.decidedAt),
      reason: column.plain(names.ruling),
      percent: column.plain(names.setValue),
      before: column.plain(names.before),
      after: column.plain(names.after),
      id: column.plain(labels.id),
    },
  },
  inspectionMarks: {
    label: names.marks,
    readWith,
    columns: {
      stationId: column.reference(labels.station, 'stations'),
      period: column.plain(names.period),
      hundredths: column.plain({ zh: '检查评分 × 100', en: 'Mark × 100' }),
      markedBy: column.plain(names.markedBy),
      markedAt: column.plain(names.markedAt),
      id: column.plain(labels.id),
    },
  },
};
