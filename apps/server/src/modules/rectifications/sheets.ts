import { labels, valueLabels } from '@evcs/contract/labels';
import {
  type Rectification,
  type RectificationFigures,
  rectificationLabels as names,
} from '@evcs/contract/rectifications';
import {
  describeEvidence,
  noticeCauseLabels,
  noticeStatusLabels,
} from '@evcs/domain/rectifications';
import type { Language } from '@evcs/domain/text';
import { sheetOf, whereColumns } from '../../platform/export/sheet.ts';

const yesOrNo = (value: boolean | null, language: Language) =>
  value === null ? null : valueLabels[value ? 'yes' : 'no'][language];

export const noticeSheet = sheetOf<Rectification>(names.notices, (column) => [
  column.text(names.number, (row) => row.number),
  column.text(labels.status, (row, language) => noticeStatusLabels[row.status].label[language]),
  column.text(names.cause, (row, language) => noticeCauseLabels[row.cause][language]),
  column.text(labels.stationFullName, (row) => row.station?.name),
  ...whereColumns,
  column.text(names.evidence, (row, language) => describeEvidence(row)?.[language]),
  column.text(names.demand, (row) => row.demand),
  column.time(names.issuedAt, (row) => row.issuedAt),
  column.text(names.dueOn, (row) => (row.number ? row.dueOn : null)),
  column.text(names.overdue, (row, language) => yesOrNo(row.overdue, language)),
  column.time(names.repliedAt, (row) => row.repliedAt),
  column.time(names.endedAt, (row) => row.endedAt),
  column.text(names.onTime, (row, language) => yesOrNo(row.onTime, language)),
  column.text(names.relapseOf, (row) => row.relapseOf?.name),
]);

export const figuresSheet = sheetOf<RectificationFigures>(names.figures, (column) => [
  column.text(labels.code, (row) => row.key),
  column.text(names.cityOrOperator, (row) => row.name),
  column.count(names.issued, (row) => row.issued),
  column.count(names.open, (row) => row.open),
  column.count(names.overdue, (row) => row.overdue),
  column.count(noticeStatusLabels.closed.label, (row) => row.closed),
  column.count(names.onTime, (row) => row.onTime),
  column.decimal(names.medianDays, (row) => row.medianDays, 'days'),
  column.count(names.relapse, (row) => row.relapses),
]);
