/** Turns what a station did in a period into its score. Nothing is rounded before the score itself. */
import {
  type Grade,
  type GradeLimit,
  grades,
  type IndicatorKey,
  indicatorKeys,
  type SchemeRules,
} from './assessments.ts';
import {
  compare,
  exactly,
  type Fraction,
  minus,
  over,
  plus,
  ratio,
  rounded,
  roundedUnits,
  times,
} from './fraction.ts';

/** These are stored with each score, so a field that is added later must be optional. Times are connector-seconds. */
export interface StationFacts {
  serviceSeconds: number;
  /** Out of service between being dropped while down and coming back. It counts as known and down. */
  absentSeconds: number;
  knownSeconds: number;
  upSeconds: number;
  chargingSeconds: number;
  hasDc: boolean;
  isFileOnly: boolean;
  orders: number;
  timelyOrders: number;
  normalOrders: number;
  energyWh: number;
  /** The energy of the orders under confirmed findings. */
  confirmedWh: number;
  noticesDue: number;
  noticesOnTime: number;
  /** The inspection mark is the mean of this many marks, whose sum is in hundredths. */
  marks: number;
  markSum: number;
}

/** The values that upheld appeals have set, in percent. */
export type SetValues = Partial<Record<IndicatorKey, number>>;

export interface IndicatorResult {
  key: IndicatorKey;
  /** This and its bounds are shares, as 0.25. Those of inspection are marks. */
  value: number | null;
  none: number;
  all: number;
  /** Null where it is left out, and the others are scaled. */
  points: number | null;
  fullPoints: number;
  /** What the score would gain with all of its points. */
  gain: number;
  isSetByAppeal: boolean;
}

export interface Score {
  tenths: number;
  grade: Grade;
  /** What held the grade below that of the score. */
  limitedBy: GradeLimit | null;
  indicators: IndicatorResult[];
}

const [zero, one, hundred] = [ratio(0), ratio(1), ratio(100)];
const percent = (typed: number) => over(exactly(typed), hundred);
const shareOf = (part: number, whole: number) => (whole > 0 ? ratio(part, whole) : null);

export const utilisationOf = ({ chargingSeconds, serviceSeconds }: StationFacts) =>
  shareOf(chargingSeconds, serviceSeconds);

/** The time that availability is a share of: what is known, and the unknown beyond its allowance. */
export function countedSeconds(facts: StationFacts, { unknownPercent }: SchemeRules): Fraction {
  const known = ratio(facts.knownSeconds + facts.absentSeconds);
  const all = ratio(facts.serviceSeconds + facts.absentSeconds);
  const least = times(all, minus(one, percent(unknownPercent)));
  return compare(known, least) > 0 ? known : least;
}

/** Each indicator's share. One that cannot be measured is left out, or earns none or all of its points. */
function measure(
  facts: StationFacts,
  rules: SchemeRules,
): Record<IndicatorKey, Fraction | 'leftOut' | 'none' | 'all'> {
  const { orders, isFileOnly } = facts;
  const counted = countedSeconds(facts, rules);
  const availability = compare(counted, zero) > 0 ? over(ratio(facts.upSeconds), counted) : 'none';
  return {
    availability: isFileOnly ? 'leftOut' : availability,
    timelyBills: isFileOnly ? 'leftOut' : (shareOf(facts.timelyOrders, orders) ?? 'none'),
    normalCharges: shareOf(facts.normalOrders, orders) ?? 'none',
    utilisation: (orders > 0 && utilisationOf(facts)) || 'none',
    rectification: shareOf(facts.noticesOnTime, facts.noticesDue) ?? 'all',
    inspection: shareOf(facts.markSum, facts.marks * 10_000) ?? 'leftOut',
  };
}

function shareEarned(value: Fraction, none: Fraction, all: Fraction): Fraction {
  if (compare(value, all) >= 0) return one;
  return compare(value, none) <= 0 ? zero : over(minus(value, none), minus(all, none));
}

export const gradeOf = (tenths: number, { grades: from }: SchemeRules): Grade =>
  grades.find((grade) => grade !== 'D' && tenths >= Math.round(from[grade] * 10)) ?? 'D';

export const starsOf = (tenths: number, { stars }: SchemeRules): number =>
  1 + Object.values(stars).filter((from) => tenths >= Math.round(from * 10)).length;

function limitGrade(earned: Grade, facts: StationFacts, rules: SchemeRules) {
  const allowedWh = times(ratio(facts.energyWh), percent(rules.findingsPercent));
  if (compare(ratio(facts.confirmedWh), allowedWh) > 0)
    return { grade: 'D', limitedBy: 'findings' } as const;
  // The better grade comes first in the alphabet.
  if (facts.isFileOnly && earned < rules.bestFileGrade)
    return { grade: rules.bestFileGrade, limitedBy: 'files' } as const;
  return { grade: earned, limitedBy: null };
}

/** `median` is the time utilisation of the station's class. There is no score if no indicator applies. */
export function scoreOf(
  facts: StationFacts,
  rules: SchemeRules,
  median: Fraction,
  setValues: SetValues = {},
): Score | null {
  const measured = measure(facts, rules);
  const parts = indicatorKeys
    .filter((key) => rules.indicators[key].isOn)
    .map((key) => {
      const rule = rules.indicators[key];
      const unit = key === 'utilisation' ? median : one;
      const [none, all] = [times(percent(rule.none), unit), times(percent(rule.all), unit)];
      const given = setValues[key];
      const value = given === undefined ? measured[key] : percent(given);
      const earned =
        typeof value === 'string' ? (value === 'all' ? one : zero) : shareEarned(value, none, all);
      const full = value === 'leftOut' ? zero : exactly(rule.points);
      return { key, value, none, all, full, points: times(earned, full) };
    });
  const possible = parts.map(({ full }) => full).reduce(plus, zero);
  if (compare(possible, zero) === 0) return null;

  const scaled = (points: Fraction) => over(times(points, hundred), possible);
  const tenths = roundedUnits(scaled(parts.map(({ points }) => points).reduce(plus)), 1);
  return {
    tenths,
    ...limitGrade(gradeOf(tenths, rules), facts, rules),
    indicators: parts.map(({ key, value, none, all, full, points }) => {
      const shown = (share: Fraction) =>
        rounded(key === 'inspection' ? times(share, hundred) : share, 6);
      return {
        key,
        value: typeof value === 'string' ? null : shown(value),
        none: shown(none),
        all: shown(all),
        points: value === 'leftOut' ? null : rounded(points, 3),
        fullPoints: rules.indicators[key].points,
        gain: rounded(scaled(minus(full, points)), 3),
        isSetByAppeal: setValues[key] !== undefined,
      };
    }),
  };
}
