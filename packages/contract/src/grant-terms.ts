import { stationType } from '@evcs/domain/enums';
import { grantKindLabels } from '@evcs/domain/grants';
import type { Language, Text } from '@evcs/domain/text';
import { formatDateTime } from '@evcs/domain/time';
import { labelWithUnit } from '@evcs/domain/units';
import { type Programme, programmeLabels as names } from './grant-programmes.ts';
import { labels } from './labels.ts';

/** A programme's terms in words, for its page and its workbook. One that does not apply is null. */
export function describeTerms(terms: Programme, language: Language): [Text, string | null][] {
  const { A, B, C, D, ungraded } = terms.factors;
  const time = (instant: string | null) => instant && formatDateTime(new Date(instant));
  const ofKind: Record<Programme['kind'], [Text, string | null][]> = {
    operating: [
      [labelWithUnit(names.rate, 'yuanPerKwh'), terms.rate],
      [labelWithUnit(names.capHours, 'h'), String(terms.capHours)],
      [names.assessment, terms.assessmentName],
      [
        names.factors,
        terms.assessment &&
          `A ${A}% · B ${B}% · C ${C}% · D ${D}% · ${names.ungraded[language]} ${ungraded}%`,
      ],
      [names.meterPercent, `${terms.meterPercent}%`],
    ],
    construction: [
      [labelWithUnit(names.dcRate, 'yuanPerKw'), terms.rate],
      [labelWithUnit(names.acRate, 'yuanPerKw'), terms.acRate],
      [labelWithUnit(names.recoveryYears, 'years'), String(terms.recoveryYears)],
      [names.recoveryPercent, `${terms.recoveryPercent}%`],
    ],
  };
  return [
    [names.kind, grantKindLabels[terms.kind][language]],
    [names.dates, `${terms.from} – ${terms.to}`],
    [names.regions, terms.scopeName],
    [
      names.stationTypes,
      terms.stationTypes.map((code) => stationType.label(code)[language]).join(' · '),
    ],
    [labelWithUnit(labels.budget, 'yuan'), terms.budget],
    ...ofKind[terms.kind],
    [names.provincePercent, `${terms.provincePercent}%`],
    [names.claimsFrom, terms.claimsFrom],
    [names.claimsUntil, terms.claimsUntil],
    [labelWithUnit(names.publicityDays, 'days'), String(terms.publicityDays)],
    [names.publicityUntil, terms.publicityDays > 0 ? terms.publicityUntil : null],
    [names.computedAt, time(terms.computedAt)],
    [names.approvedAt, time(terms.approvedAt)],
  ];
}
