import { labels } from '@evcs/contract/labels';
import type { Report } from '@evcs/contract/reports';
import type { Scope } from '@evcs/domain/scope';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';
import type { Where } from '../../platform/db/conditions.ts';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

/** A report before it is put into a reader's language. */
export interface ReportFigures extends Pick<
  Report,
  'month' | 'asOf' | 'isRunning' | 'totals' | 'trend' | 'parts' | 'likeForLike' | 'lateOperators'
> {
  title: Text;
  incomplete: { key: string; name: string; gaps: Text[] }[];
}

interface ReportTables {
  issuedReports: {
    id: Generated<number>;
    month: string;
    title: Text;
    scope: Scope;
    filters: Where;
    issuedAt: Date;
    issuedBy: string;
  };
  issuedReportFigures: { reportId: number; figures: ReportFigures };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends ReportTables {}
}

export const reportTables: TablePolicies<ReportTables> = {
  issuedReports: {
    label: { zh: '已签发月报', en: 'Issued report' },
    readWith: 'audit:read',
    columns: {
      title: column.plain(labels.title),
      scope: column.scope(labels.scope),
      month: column.plain(labels.month),
      filters: column.plain({ zh: '筛选条件', en: 'Filters' }),
      issuedAt: column.plain({ zh: '签发时间', en: 'Issued' }),
      issuedBy: column.plain({ zh: '签发人', en: 'Issued by' }),
      id: column.plain(labels.id),
    },
  },
  issuedReportFigures: 'unaudited',
};
