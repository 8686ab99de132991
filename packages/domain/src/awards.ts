/** The one computation of grants. All of it is in whole Wh, W and fen. */
import type { Grade } from './assessments.ts';
import { exactly, ratio, roundedUnits, times } from './fraction.ts';
import type { AwardCause, CutKind, Exclusion, GradeFactors, GrantKind } from './grants.ts';

export interface AwardTerms {
  kind: GrantKind;
  /** In 1/10,000 yuan, for a kWh or for a kW of DC. */
  rate: number;
  acRate: number;
  capHours: number;
  /** In percent. Null where no assessment is named. */
  factors: GradeFactors | null;
  budgetFen: number;
  provincePercent: number;
}

/** These are stored with each award, so a field that is added later must be optional. */
export interface EnergyFacts {
  /** Its rated power, summed over its days in service. */
  wattDays: number;
  bookedWh: number;
  /** An order is in the first of these three that fits it. */
  refundedWh: number;
  findingsWh: number;
  noPileWh: number;
  grade: Grade | null;
}

export interface Claimant {
  operatorId: string;
  stationCode: string;
  facts: EnergyFacts;
  meterWh: number | null;
  piles: { code: string; ratedW: number; isDc: boolean; counts: boolean }[];
  exclusion: Exclusion | null;
}

export interface Award {
  capWh: number;
  eligibleWh: number;
  dcW: number;
  acW: number;
  /** Before anything comes off. Less the cuts, it is the amount. */
  grossFen: number;
  cuts: Partial<Record<CutKind, number>>;
  /** Before its claim and the budget are considered. */
  earnedFen: number;
  amountFen: number;
  provinceFen: number;
  cityFen: number;
  cause: AwardCause | null;
  /** Each pile's part of the amount, in the order of the claimant's piles. */
  pileFen: number[];
}

const sum = (figures: readonly number[]) => figures.reduce((total, each) => total + each, 0);
const sumExactly = (figures: readonly bigint[]) =>
  figures.reduce((total, each) => total + each, 0n);
const byCode = (a: string, b: string) => Number(a > b) - Number(a < b);

/** A Wh or a W at a rate is in 1/100,000 fen. */
const toFen = (worth: bigint, percent = 100) =>
  roundedUnits(times(ratio(worth, 100_000 * 100), exactly(percent)));

/** Rounded half up. */
export const percentOf = (fen: number, percent: number): number =>
  roundedUnits(times(ratio(fen, 100), exactly(percent)));

/** Shares out every fen in proportion. The largest remainders take the odd fen, and `order` settles a tie. */
function apportion(
  fen: number,
  weights: readonly bigint[],
  order: (a: number, b: number) => number,
) {
  const whole = sumExactly(weights);
  if (whole === 0n) return weights.map(() => 0);
  const parts = weights.map((weight, at) => ({
    at,
    fen: Number((BigInt(fen) * weight) / whole),
    remainder: (BigInt(fen) * weight) % whole,
  }));
  const odd = fen - sum(parts.map((part) => part.fen));
  const ranked = parts.toSorted((a, b) => Number(b.remainder - a.remainder) || order(a.at, b.at));
  for (const part of ranked.slice(0, odd)) part.fen++;
  return parts.map((part) => part.fen);
}

export const factorOf = ({ factors }: Pick<AwardTerms, 'factors'>, grade: Grade | null): number =>
  factors?.[grade ?? 'ungraded'] ?? 100;

type Earning = Pick<Award, 'capWh' | 'eligibleWh' | 'dcW' | 'acW' | 'grossFen' | 'cause'> & {
  /** What is left after each cut. */
  steps: [CutKind, fen: number][];
};

function earnByEnergy(terms: AwardTerms, { facts, meterWh }: Claimant): Earning {
  const capWh = Number((BigInt(facts.wattDays) * BigInt(terms.capHours)) / 365n);
  const unrefunded = facts.bookedWh - facts.refundedWh;
  const undoubted = unrefunded - facts.findingsWh;
  const placed = meterWh === null ? undoubted - facts.noPileWh : undoubted;
  const metered = Math.min(placed, meterWh ?? placed);
  const eligibleWh = Math.min(metered, capWh);
  const factor = factorOf(terms, facts.grade);
  const worth = (wh: number, percent?: number) => toFen(BigInt(wh) * BigInt(terms.rate), percent);
  const causes = { noPower: facts.wattDays === 0, noEnergy: eligibleWh === 0, grade: factor === 0 };
  return {
    capWh,
    eligibleWh,
    dcW: 0,
    acW: 0,
    grossFen: worth(facts.bookedWh),
    steps: [
      ['refunds', worth(unrefunded)],
      ['findings', worth(undoubted)],
      ['noPile', worth(placed)],
      ['meter', worth(metered)],
      ['cap', worth(eligibleWh)],
      ['grade', worth(eligibleWh, factor)],
    ],
    cause: (['noPower', 'noEnergy', 'grade'] as const).find((cause) => causes[cause]) ?? null,
  };
}

const worthOfPile = ({ rate, acRate }: AwardTerms, { ratedW, isDc }: Claimant['piles'][number]) =>
  BigInt(ratedW) * BigInt(isDc ? rate : acRate);

function earnByPiles(terms: AwardTerms, { piles }: Claimant): Earning {
  const counted = piles.filter(({ counts }) => counts);
  const worth = (some: typeof piles) =>
    toFen(sumExactly(some.map((pile) => worthOfPile(terms, pile))));
  const watts = (isDc: boolean) =>
    sum(counted.map((pile) => (pile.isDc === isDc ? pile.ratedW : 0)));
  return {
    capWh: 0,
    eligibleWh: 0,
    dcW: watts(true),
    acW: watts(false),
    grossFen: worth(piles),
    steps: [['piles', worth(counted)]],
    cause: counted.length === 0 ? 'noPile' : null,
  };
}

/** Gives each claimant with its award, in the order given. */
export function computeAwards<Station extends Claimant>(
  terms: AwardTerms,
  stations: readonly Station[],
): [Station, Award][] {
  const earn = terms.kind === 'operating' ? earnByEnergy : earnByPiles;
  const all = stations.map((station) => {
    const earning = earn(terms, station);
    const earnedFen = earning.steps.at(-1)?.[1] ?? 0;
    return { station, earning, earnedFen, claimedFen: station.exclusion ? 0 : earnedFen };
  });
  const claimed = all.map(({ claimedFen }) => claimedFen);
  const codeOf = (at: number, key: 'operatorId' | 'stationCode') => stations[at]?.[key] ?? '';
  const amounts =
    sum(claimed) <= terms.budgetFen
      ? claimed
      : apportion(
          terms.budgetFen,
          claimed.map(BigInt),
          (a, b) =>
            byCode(codeOf(a, 'operatorId'), codeOf(b, 'operatorId')) ||
            byCode(codeOf(a, 'stationCode'), codeOf(b, 'stationCode')),
        );

  return all.map(({ station, earning: { steps, ...earning }, earnedFen, claimedFen }, at) => {
    const amountFen = amounts[at] ?? 0;
    const cuts: Award['cuts'] = {};
    let left = earning.grossFen;
    for (const [kind, fen] of [...steps, ['claim', claimedFen], ['budget', amountFen]] as const) {
      if (fen !== left) cuts[kind] = left - fen;
      left = fen;
    }
    const { piles } = station;
    const provinceFen = percentOf(amountFen, terms.provincePercent);
    const award = {
      ...earning,
      cuts,
      earnedFen,
      amountFen,
      provinceFen,
      cityFen: amountFen - provinceFen,
      cause:
        station.exclusion === 'cameLate' ? station.exclusion : (earning.cause ?? station.exclusion),
      pileFen: apportion(
        amountFen,
        piles.map((pile) => (pile.counts ? worthOfPile(terms, pile) : 0n)),
        (a, b) => byCode(piles[a]?.code ?? '', piles[b]?.code ?? ''),
      ),
    };
    return [station, award];
  });
}
