import { labels } from '@evcs/contract/labels';
import {
  type MonthlyReport,
  type ReportBlock,
  reportLabels,
  type Written,
} from '@evcs/contract/reports';
import type { Permission } from '@evcs/domain/permissions';
import type { Scope } from '@evcs/domain/scope';
import type { Language, Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';
import type { Where } from '../../platform/db/conditions.ts';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';
import type { Range } from '../stats/index.ts';

/** A report before it is put into a reader's language. */
export interface ReportFigures extends Pick<
  MonthlyReport,
  'month' | 'asOf' | 'isRunning' | 'totals' | 'trend' | 'parts' | 'likeForLike' | 'lateOperators'
> {
  title: Text;
  incomplete: { key: string; name: string; gaps: Text[] }[];
  /** The paper that was made of them. A report that 3.2.0 issued has none, and gets one of its figures alone. */
  paper?: {
    /** The display name of who issued it. The paper is passed on, so it does not carry a sign-in name. */
    signedBy?: string;
    days: Range;
    sections: Record<Language, Section[]>;
  };
}

/** One numbered part of a report. A reader who lacks `needs` gets the report without it. */
export interface Section {
  title: string;
  blocks: ReportBlock[];
  needs?: Permission;
  isAppendix?: boolean;
}

interface ReportTables {
  issuedReports: {
    id: Generated<number>;
    /** The key of any period. */
    month: string;
    title: Text;
    scope: Scope;
    filters: Where;
    issuedAt: Date;
    issuedBy: string;
  };
  issuedReportFigures: { reportId: number; figures: ReportFigures };
  reportDrafts: Written & {
    id: Generated<number>;
    version: Generated<number>;
    period: string;
    scope: Scope;
    filters: Where;
  };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends ReportTables {}
}

const filtersLabel = { zh: '筛选条件', en: 'Filters' };

export const reportTables: TablePolicies<ReportTables> = {
  issuedReports: {
    label: { zh: '已签发报告', en: 'Issued report' },
    readWith: 'audit:read',
    columns: {
      title: column.plain(labels.title),
      scope: column.scope(labels.scope),
      month: column.plain(reportLabels.period),
      filters: column.plain(filtersLabel),
      issuedAt: column.plain({ zh: '签发时间', en: 'Issued' }),
      issuedBy: column.plain({ zh: '签发人', en: 'Issued by' }),
      id: column.plain(labels.id),
    },
  },
  issuedReportFigures: 'unaudited',
  reportDrafts: {
    label: { zh: '报告草稿', en: 'Draft of a report' },
    readWith: 'audit:read',
    columns: {
      period: column.plain(reportLabels.period),
      scope: column.scope(labels.scope),
      filters: column.plain(filtersLabel),
      problems: column.plain(reportLabels.problems),
      nextSteps: column.plain(reportLabels.nextSteps),
      id: column.plain(labels.id),
      version: column.plain(labels.version),
    },
  },
};
