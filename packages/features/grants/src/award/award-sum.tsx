import { type AwardDetail, awardLabels as names } from '@evcs/contract/grant-awards';
import { programmeLabels } from '@evcs/contract/grant-programmes';
import { factorOf } from '@evcs/domain/awards';
import { formatKwh, parseKwh } from '@evcs/domain/energy';
import { awardCauseLabels } from '@evcs/domain/grants';
import { formatNumber, type SumStep, SumSteps, textOf } from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { money } from '../parts.tsx';

const kwh = (energy: string) => `${formatNumber(energy)} kWh`;

function energySteps(award: AwardDetail): SumStep[] {
  const { terms, meterKwh, grade, serviceDays } = award;
  const taken = [
    [names.refunded, award.refundedKwh],
    [names.findings, award.findingsKwh],
    [names.noPile, meterKwh === null ? award.noPileKwh : '0'],
  ] as const;
  const parts = taken.filter(([, energy]) => Number(energy) > 0);
  const wh = (energy: string) => parseKwh(energy) ?? 0;
  const counted = formatKwh(
    parts.reduce((left, [, energy]) => left - wh(energy), wh(award.bookedKwh)),
  );
  const less = [[names.booked, award.bookedKwh] as const, ...parts];
  const [kwDays, { capHours }] = [formatNumber(award.kwDays, award.kwDays % 1 ? 3 : 0), terms];
  const factor = factorOf({ factors: terms.assessment ? terms.factors : null }, grade);
  const graded = grade ?? textOf(programmeLabels.ungraded);
  return [
    [
      less.map(([name]) => textOf(name)).join(' − '),
      (parts.length > 0 ? `${less.map(([, energy]) => formatNumber(energy)).join(' − ')} = ` : '') +
        kwh(counted),
    ],
    [
      t`The cap: its kW, summed over ${serviceDays} days in service, × ${capHours} hours a year`,
      `${kwDays} × ${formatNumber(capHours)} ÷ 365 = ${kwh(award.capKwh)}`,
    ],
    [
      meterKwh === null
        ? t`Eligible: the less of the two`
        : t`Eligible: the least of those two and the meter reading`,
      `min(${[counted, award.capKwh, meterKwh]
        .filter((each) => each !== null)
        .map((each) => formatNumber(each))
        .join('; ')}) = ${kwh(award.eligibleKwh)}`,
    ],
    [
      terms.assessment
        ? t`× the rate × the grade's factor (${graded}), rounded to the fen`
        : t`× the rate, rounded to the fen`,
      `${formatNumber(award.eligibleKwh)} × ${terms.rate}${terms.assessment ? ` × ${factor}%` : ''} = ${money(award.earned)}`,
    ],
  ];
}

const pileSteps = ({ terms, dcKw, acKw, earned }: AwardDetail): SumStep[] => [
  [
    t`The eligible piles' kW × the rate, for DC and for AC`,
    `${dcKw} kW × ${formatNumber(terms.rate)} + ${acKw} kW × ${formatNumber(terms.acRate)} = ${money(earned)}`,
  ],
];

export function AwardSum({ award }: { award: AwardDetail }) {
  const { terms, cause, amount } = award;
  const { provincePercent } = terms;
  const steps = terms.kind === 'operating' ? energySteps(award) : pileSteps(award);
  if (award.cuts.some(({ kind }) => kind === 'budget')) {
    steps.push([
      t`× the budget ÷ all that is claimed. The largest remainders take the odd fen`,
      `${formatNumber(award.earned)} × ${formatNumber(terms.budget)} ÷ ${formatNumber(award.claimedInAll)} ≈ ${money(amount)}`,
    ]);
  }
  steps.push(
    cause
      ? [textOf(awardCauseLabels[cause]), money(amount)]
      : [
          t`The province pays ${provincePercent}%, and the city the rest`,
          `${money(award.provinceAmount)} + ${money(award.cityAmount)} = ${money(amount)}`,
        ],
  );
  return <SumSteps steps={steps} tone={cause ? 'neutral' : 'success'} />;
}
