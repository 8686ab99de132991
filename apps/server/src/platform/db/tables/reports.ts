import type { Report } from '@evcs/contract/reports';
import type { Scope } from '@evcs/domain/scope';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';
import type { Where } from '../conditions.ts';

/** A report before it is put into a reader's language. */
export interface ReportFigures extends Pick<
  Report,
  'month' | 'asOf' | 'isRunning' | 'totals' | 'trend' | 'parts'
> {
  title: Text;
  incomplete: { key: string; name: string; gaps: Text[] }[];
}

export interface ReportTables {
  stationAvailability: {
    day: string;
    stationId: number;
    totalSeconds: number;
    knownSeconds: number;
    upSeconds: number;
  };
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
