import { schemeLabels } from '@evcs/contract/assessment-schemes';
import {
  type Appeal,
  type Assessment,
  assessmentLabels as names,
  type InspectionMark,
  type ListedScore,
  type ScoreInTime,
  type StationScore,
} from '@evcs/contract/assessments';
import { labels } from '@evcs/contract/labels';
import {
  appealStatusLabels,
  assessmentStatusLabels,
  gradeLimitLabels,
  indicatorKeys,
  indicatorLabels,
  leftOutLabels,
} from '@evcs/domain/assessments';
import type { Language } from '@evcs/domain/text';
import { sheetOf, stationRefColumns, whereColumns } from '../../platform/export/sheet.ts';
import { detailOf } from '../../platform/registry.ts';

export const assessmentSheet = sheetOf<Assessment>(names.assessment, (column) => [
  column.text(names.period, (row) => row.period),
  column.text(names.scope, (row) => row.scopeName),
  column.text(labels.status, (row, language) => assessmentStatusLabels[row.status].label[language]),
  column.text(schemeLabels.scheme, (row) => row.schemeName),
  column.text(names.createdBy, (row) => row.createdBy),
  column.time(names.computedAt, (row) => row.computedAt),
  column.time(names.publishedAt, (row) => row.publishedAt),
  column.text(names.appealUntil, (row) => row.appealUntil),
  column.time(names.finalisedAt, (row) => row.finalisedAt),
]);

const remarkOn = ({ leftOut, limitedBy, isFileOnly }: StationScore, language: Language) =>
  leftOut
    ? leftOutLabels[leftOut][language]
    : detailOf(
        isFileOnly ? gradeLimitLabels.files[language] : null,
        limitedBy === 'findings' ? gradeLimitLabels.findings[language] : null,
      );

export const scoreColumns = sheetOf<StationScore>(names.score, (column) => [
  ...whereColumns,
  ...stationRefColumns,
  column.count(names.days, (row) => row.days),
  column.count(labels.connectorCount, (row) => row.connectors),
  column.decimal(names.score, (row) => row.score),
  column.text(names.grade, (row) => row.grade),
  column.text(names.remark, remarkOn),
  ...indicatorKeys.map((key) =>
    column.number(
      { zh: `${indicatorLabels[key].zh}得分`, en: `${indicatorLabels[key].en}: points` },
      (row) => row.indicators.find((each) => each.key === key)?.points,
    ),
  ),
]).columns;

const scoresTitle = { zh: '充电站考核得分', en: "Stations' scores" };

export const scoreSheet = sheetOf<ListedScore>(scoresTitle, (column) => [
  ...scoreColumns,
  column.decimal(names.otherScore, (row) => row.other?.score),
  column.text(names.otherGrade, (row) => row.other?.grade),
  column.decimal(names.latestScore, (row) => row.latest?.score),
]);

export const historySheet = sheetOf<ScoreInTime>(scoresTitle, (column) => [
  column.text(names.assessment, (row) => row.assessment.name),
  column.text(
    labels.status,
    (row, language) => assessmentStatusLabels[row.assessment.status].label[language],
  ),
  ...scoreColumns,
]);

export const appealSheet = sheetOf<Appeal>(names.appeal, (column) => [
  column.text(names.assessment, (row) => row.assessment.name),
  ...whereColumns,
  ...stationRefColumns,
  column.text(schemeLabels.indicator, (row, language) => indicatorLabels[row.indicator][language]),
  column.text(labels.status, (row, language) => appealStatusLabels[row.status].label[language]),
  column.text(names.grounds, (row) => row.text),
  column.text(names.filedBy, (row) => row.filedBy),
  column.time(names.filedAt, (row) => row.filedAt),
  column.text(names.ruling, (row) => row.reason),
  column.number(names.setValue, (row) => row.percent),
  column.decimal(names.before, (row) => row.before?.score),
  column.decimal(names.after, (row) => row.after?.score),
  column.text(names.decidedBy, (row) => row.decidedBy),
  column.time(names.decidedAt, (row) => row.decidedAt),
]);

export const markSheet = sheetOf<InspectionMark>(names.marks, (column) => [
  column.text(names.period, (row) => row.period),
  ...whereColumns,
  ...stationRefColumns,
  column.number(names.mark, (row) => row.mark),
  column.text(names.markedBy, (row) => row.markedBy),
  column.time(names.markedAt, (row) => row.markedAt),
]);
