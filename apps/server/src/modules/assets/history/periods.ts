import { isDeepStrictEqual } from 'node:util';
import { stationStatus } from '@evcs/domain/enums';
import type { ChangeEvent, ChangeField } from '@evcs/domain/register';
import { pick } from 'es-toolkit';

/** The days from `since` up to, and not including, `until`. */
export interface Span {
  since: string;
  until: string;
}

/** PostgreSQL's own names for these dates, which also sort correctly as text. */
export const always: Span = { since: '-infinity', until: 'infinity' };

/** What figures depend on. Each kind of asset has some of these. */
export interface DatedValues {
  cityCode: string | null;
  countyCode: string | null;
  type: number | null;
  siteKind: number | null;
  ownerId: string | null;
  declaredPiles: number | null;
  declaredDcPiles: number | null;
  declaredAcPiles: number | null;
  stationId: number;
  ratedW: number | null;
  /** As its operator reports it. */
  status: number;
  ended: 'retired' | 'removed' | null;
}

export type Values = Partial<DatedValues>;

export interface Period extends Span {
  values: Values;
}

/** The values that change together, by the name under which the history shows them. */
export const fieldKeys = {
  place: ['cityCode', 'countyCode'],
  type: ['type'],
  siteKind: ['siteKind'],
  owner: ['ownerId'],
  declaredPiles: ['declaredPiles', 'declaredDcPiles', 'declaredAcPiles'],
  station: ['stationId'],
  power: ['ratedW'],
  status: ['status'],
  presence: ['ended'],
} as const satisfies Partial<Record<ChangeField, (keyof DatedValues)[]>>;

export type DatedField = keyof typeof fieldKeys;

export const datedKeys = {
  stations: [
    ...fieldKeys.place,
    'type',
    'siteKind',
    'ownerId',
    ...fieldKeys.declaredPiles,
    'status',
    'ended',
  ],
  piles: ['stationId', 'type', 'ratedW', 'status', 'ended'],
  connectors: ['ratedW', 'status', 'ended'],
} as const;

const { unknown, underConstruction, closed } = stationStatus.code;
/** Only piles and connectors report this status. */
export const scrapped = 7;
export const closedStatuses = [closed, scrapped];

const isClosed = (status: number | undefined): boolean =>
  closedStatuses.some((code) => code === status);
const isOpen = ({ status, ended }: Values): boolean =>
  !ended && status !== underConstruction && !isClosed(status);

/** Gives the periods these values on the days of `span`, and joins neighbours that are then alike. */
export function setValues(periods: readonly Period[], values: Values, span: Span): Period[] {
  const pieces = periods.flatMap((period) => {
    const clamp = (day: string) =>
      day < period.since ? period.since : day > period.until ? period.until : day;
    const [from, to] = [clamp(span.since), clamp(span.until)];
    if (from >= to) return period;
    return [
      { ...period, until: from },
      { since: from, until: to, values: { ...period.values, ...values } },
      { ...period, since: to },
    ].filter(({ since, until }) => since < until);
  });
  const joined: Period[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (last && isDeepStrictEqual(last.values, piece.values)) last.until = piece.until;
    else joined.push({ ...piece });
  }
  return joined;
}

/** An asset as the register now has it. */
export interface Present {
  values: Values;
  statedInServiceOn: string | null;
  lastBuildingOn: string | null;
  /** The day on which it was retired or removed, if that was before it had periods. */
  endedOn: string | null;
}

export interface PeriodChange {
  field: DatedField;
  event: ChangeEvent;
  before: Values;
  after: Values;
  /** The first day on which it holds. */
  since: string;
  /** The value was unknown, so the new one also holds for earlier days. */
  isFill: boolean;
}

/** Whether `after` only adds to what `before` knows. */
const fills = (before: Values, after: Values): boolean =>
  Object.entries(after).every(([key, value]) => (Reflect.get(before, key) ?? value) === value);

/** The first day on which a new value holds. */
function startOf(field: DatedField, periods: readonly Period[], present: Present, today: string) {
  const last = periods.at(-1)?.values ?? {};
  const { status } = present.values;
  if (field === 'presence') return { since: present.endedOn ?? today, isFill: false };
  if (field === 'status') {
    // It was closed before we knew its status. Its orders then extend its time in service, up to the last of them.
    if (isClosed(status) && periods.every(({ values }) => values.status === unknown)) {
      return { since: always.since, isFill: true };
    }
    const { statedInServiceOn: stated, lastBuildingOn } = present;
    if (last.status !== underConstruction || !isOpen({ status }) || !stated || !lastBuildingOn) {
      return { since: today, isFill: false };
    }
    const opened = stated > lastBuildingOn ? stated : lastBuildingOn;
    return { since: opened < today ? opened : today, isFill: false };
  }
  const after = pick(present.values, fieldKeys[field]);
  if (!fills(last, after)) return { since: today, isFill: false };
  const known = periods.findLast(({ values }) => !fills(values, after));
  return { since: known?.until ?? always.since, isFill: true };
}

function eventOf(field: DatedField, before: Values, after: Values): ChangeEvent {
  if (isOpen(before) !== isOpen(after)) return isOpen(after) ? 'opened' : 'closed';
  if (field === 'place' || field === 'station') return 'moved';
  if (field !== 'power' || !before.ratedW || !after.ratedW) return 'other';
  return after.ratedW > before.ratedW ? 'uprated' : 'derated';
}

/** The periods of an asset that has none yet. `followPresent` then dates any closure or removal. */
export const firstPeriods = ({ values }: Present): Period[] => [
  {
    ...always,
    values: { ...values, status: isClosed(values.status) ? unknown : values.status, ended: null },
  },
];

/** Brings an asset's periods up to its present values. It writes nothing. */
export function followPresent(stored: readonly Period[], present: Present, today: string) {
  let periods = [...stored];
  const changes: PeriodChange[] = [];
  for (const [name, keys] of Object.entries(fieldKeys)) {
    const field = name as DatedField;
    const last = periods.at(-1)?.values ?? {};
    const [before, after] = [pick(last, keys), pick(present.values, keys)];
    if (isDeepStrictEqual(before, after)) continue;
    const { since, isFill } = startOf(field, periods, present, today);
    const event =
      isFill && field !== 'status' ? 'other' : eventOf(field, last, { ...last, ...after });
    periods = setValues(periods, after, { ...always, since });
    changes.push({ field, event, before, after, since, isFill });
  }
  return { periods, changes, isOpen: isOpen(present.values) };
}
