/** Time-of-use bands, and the energy of a charge in each. */
import type { Text } from './text.ts';
import { formatDateTime, minuteMs } from './time.ts';

export const bands = ['cusp', 'peak', 'flat', 'valley'] as const;
export type Band = (typeof bands)[number];

export const bandLabels: Record<Band, Text> = {
  cusp: { zh: '尖', en: 'Cusp' },
  peak: { zh: '峰', en: 'Peak' },
  flat: { zh: '平', en: 'Flat' },
  valley: { zh: '谷', en: 'Valley' },
};

export const bandEnergyLabels: Record<Band, Text> = {
  cusp: { zh: '尖电量', en: 'Cusp energy' },
  peak: { zh: '峰电量', en: 'Peak energy' },
  flat: { zh: '平电量', en: 'Flat energy' },
  valley: { zh: '谷电量', en: 'Valley energy' },
};

export const byBand = <Value>(valueOf: (band: Band) => Value): Record<Band, Value> => ({
  cusp: valueOf('cusp'),
  peak: valueOf('peak'),
  flat: valueOf('flat'),
  valley: valueOf('valley'),
});

/** Wh in each band. */
export type BandEnergy = Record<Band, number>;

/** A sender leaves out the bands that a charge did not touch. One that does not measure bands sends zeros, or none. */
export function statedBands(
  whOf: (band: Band) => number | null | undefined,
): BandEnergy | undefined {
  return bands.some(whOf) ? byBand((band) => whOf(band) ?? 0) : undefined;
}

/** Each band and the whole may be rounded to 0.01 kWh. */
const roundingWh = 25;

export const bandsAddUp = (energy: BandEnergy, wholeWh: number | null): boolean =>
  bands.every((band) => energy[band] >= 0) &&
  Math.abs(energy.cusp + energy.peak + energy.flat + energy.valley - (wholeWh ?? Infinity)) <=
    roundingWh;

interface BandRule {
  band: Band;
  /** Minutes since midnight. A stretch whose end is before its start runs through midnight. */
  hours: [from: number, until: number][];
  /** Empty for the whole year. */
  months: number[];
}

/** A province's bands by time of day. Where rules overlap, the later one counts. */
export type BandSchedule = BandRule[];

/** Reads rules such as `valley 22:00-08:00; peak 08:00-22:00; cusp 19:00-21:00 in 1,7,8`. */
export function parseBandSchedule(text: string): BandSchedule | undefined {
  const rules = text.split(';').map((rule) => {
    const [, name, hours = '', months] =
      /^(\w+)((?:\s+\d\d?:[0-5]\d-\d\d?:[0-5]\d)+)(?:\s+in\s+(\d\d?(?:,\s*\d\d?)*))?$/.exec(
        rule.trim(),
      ) ?? [];
    const band = bands.find((known) => known === name);
    const stretches = [...hours.matchAll(/(\d+):(\d+)-(\d+):(\d+)/g)].map(
      ([, a, b, c, d]): [number, number] => [
        Number(a) * 60 + Number(b),
        Number(c) * 60 + Number(d),
      ],
    );
    const listed = months?.split(',').map(Number) ?? [];
    const isValid =
      stretches.flat().every((minute) => minute <= 1440) &&
      listed.every((month) => month >= 1 && month <= 12);
    return band && isValid ? { band, hours: stretches, months: listed } : undefined;
  });
  return rules.every((rule) => rule !== undefined) ? rules : undefined;
}

export function bandAt(schedule: BandSchedule, time: Date): Band | undefined {
  const wall = formatDateTime(time);
  const [month, minute] = [
    Number(wall.slice(5, 7)),
    Number(wall.slice(11, 13)) * 60 + Number(wall.slice(14, 16)),
  ];
  return schedule.findLast(
    ({ hours, months }) =>
      (months.length === 0 || months.includes(month)) &&
      hours.some(([from, until]) =>
        from < until ? minute >= from && minute < until : minute >= from || minute < until,
      ),
  )?.band;
}

/** The band in which a whole period lies. Its ends may miss the band's by a minute, as piles' clocks do. */
export function bandOfPeriod(
  schedule: BandSchedule,
  startedAt: Date,
  endedAt: Date,
): Band | undefined {
  const [start, end] = [startedAt.getTime(), endedAt.getTime()];
  if (end < start || end - start > 1440 * minuteMs) return undefined;
  const margin = Math.min(minuteMs, (end - start) / 2);
  const [from, until] = [start + margin, end - margin];
  const band = bandAt(schedule, new Date(from));
  const midnight = Date.parse(`${formatDateTime(startedAt).slice(0, 10)}T00:00:00+08:00`);
  const edges = schedule
    .flatMap(({ hours }) => [0, ...hours.flat()])
    .flatMap((minute) => [minute, minute + 1440])
    .map((minute) => midnight + minute * minuteMs);
  return edges.every(
    (edge) => edge <= from || edge >= until || bandAt(schedule, new Date(edge)) === band,
  )
    ? band
    : undefined;
}
