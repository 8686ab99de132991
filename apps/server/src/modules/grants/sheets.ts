import {
  type AwardOrder,
  awardLabels as names,
  type GrantAward,
  type Recovery,
} from '@evcs/contract/grant-awards';
import { type Claim, claimLabels } from '@evcs/contract/grant-claims';
import { type ListedProgramme, programmeLabels } from '@evcs/contract/grant-programmes';
import { labels } from '@evcs/contract/labels';
import {
  awardCauseLabels,
  claimStatusLabels,
  type GrantDoubt,
  grantDoubtLabels,
  grantKindLabels,
  orderStandingLabels,
  programmeStatusLabels,
} from '@evcs/domain/grants';
import type { Language } from '@evcs/domain/text';
import { sheetOf, stationRefColumns, whereColumns } from '../../platform/export/sheet.ts';
import { detailOf } from '../../platform/registry.ts';

export const programmeSheet = sheetOf<ListedProgramme>(programmeLabels.programme, (column) => [
  column.text(labels.name, (row) => row.name),
  column.text(programmeLabels.kind, (row, language) => grantKindLabels[row.kind][language]),
  column.text(labels.status, (row, language) => programmeStatusLabels[row.status].label[language]),
  column.text(programmeLabels.from, (row) => row.from),
  column.text(programmeLabels.to, (row) => row.to),
  column.text(programmeLabels.regions, (row) => row.scopeName),
  column.yuan(labels.budget, (row) => row.budget),
  column.yuan(programmeLabels.amount, (row) => row.amount),
  column.text(programmeLabels.claimsUntil, (row) => row.claimsUntil),
  column.time(programmeLabels.approvedAt, (row) => row.approvedAt),
]);

export const describeDoubts = ({ doubts }: { doubts: GrantDoubt[] }, language: Language) =>
  detailOf(...doubts.map((doubt) => grantDoubtLabels[doubt][language]));

export const shareColumns = sheetOf<GrantAward>(names.awards, (column) => [
  { ...column.yuan(programmeLabels.amount, (row) => row.amount), name: 'amount' },
  column.yuan(programmeLabels.provinceAmount, (row) => row.provinceAmount),
  column.yuan(programmeLabels.cityAmount, (row) => row.cityAmount),
  column.text(names.reference, (row) => row.payment?.reference),
  column.text(names.paidOn, (row) => row.payment?.paidOn),
]).columns;

export const verdictColumns = sheetOf<GrantAward>(names.awards, (column) => [
  column.yuan(names.earned, (row) => row.earned),
  column.text(names.cause, ({ cause }, language) => cause && awardCauseLabels[cause][language]),
  column.text(names.doubts, describeDoubts),
]).columns;

export const awardSheet = sheetOf<GrantAward>(names.awards, (column) => [
  column.text(programmeLabels.programme, (row) => row.programme.name),
  ...whereColumns,
  ...stationRefColumns,
  column.text(labels.owner, (row) => row.ownerName),
  column.kwh(names.booked, (row) => row.bookedKwh),
  column.kwh(names.meter, (row) => row.meterKwh),
  column.kwh(names.cap, (row) => row.capKwh),
  column.kwh(programmeLabels.eligibleKwh, (row) => row.eligibleKwh),
  column.number(programmeLabels.eligibleKw, (row) => row.eligibleKw, 'kW'),
  column.text(names.grade, (row) => row.grade),
  ...verdictColumns,
  ...shareColumns,
]);

export const orderSheet = sheetOf<AwardOrder>(labels.order, (column) => [
  column.text(labels.orderNumber, (row) => row.orderNo),
  column.time(labels.endTime, (row) => row.endTime),
  column.kwh(labels.energy, (row) => row.energyKwh),
  column.text(names.standing, (row, language) => orderStandingLabels[row.standing].label[language]),
  column.kwh(names.latestKwh, (row) => row.latestKwh),
]);

export const claimSheet = sheetOf<Claim>(claimLabels.claim, (column) => [
  column.text(programmeLabels.programme, (row) => row.programme.name),
  column.text(labels.city, (row) => row.cityName),
  column.text(labels.operatorId, (row) => row.operatorId),
  column.text(labels.operator, (row) => row.operatorName),
  column.text(labels.status, (row, language) => claimStatusLabels[row.status].label[language]),
  column.count(programmeLabels.stations, (row) => row.stations),
  column.count(claimLabels.doubted, (row) => row.doubted),
  column.yuan(programmeLabels.amount, (row) => row.amount),
  column.yuan(programmeLabels.paidAmount, (row) => row.paidAmount),
  column.time(claimLabels.submittedAt, (row) => row.submittedAt),
]);

export const recoverySheet = sheetOf<Recovery>(names.recoveries, (column) => [
  column.text(programmeLabels.programme, (row) => row.programme.name),
  ...whereColumns,
  ...stationRefColumns,
  column.text(labels.pileId, (row) => row.pile.name),
  column.text(names.grantedOn, (row) => row.grantedOn),
  column.text(names.leftOn, (row) => row.leftOn),
  column.yuan(programmeLabels.amount, (row) => row.granted),
  column.yuan(names.due, (row) => row.amount),
  column.text(names.reference, (row) => row.recovery?.reference),
  column.text(names.paidOn, (row) => row.recovery?.paidOn),
  column.text(labels.recordedBy, (row) => row.recovery?.recordedBy),
]);
