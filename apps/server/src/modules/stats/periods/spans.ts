import { addMonths, dayMs, dayOf, hourMs } from '@evcs/domain/time';
import { sumBy } from 'es-toolkit/math';
import type { Grain } from '../tables.ts';
import { timeOf, type Window } from './windows.ts';

/** Roll-up rows of one grain, to be added or taken away. */
export interface Span extends Window {
  grain: Grain;
  sign: 1 | -1;
}

/** The start of the day or month that holds an instant, and of the next. */
function around(grain: 'day' | 'month', time: number): [number, number] {
  const day = dayOf(new Date(time));
  const first = `${day.slice(0, 7)}-01`;
  return grain === 'day'
    ? [timeOf(day), timeOf(day) + dayMs]
    : [timeOf(first), timeOf(addMonths(first, 1))];
}

const coarser = { hour: 'day', day: 'month', month: undefined } as const;
const lengthOf = { hour: hourMs, day: dayMs, month: 30 * dayMs };

/**
 * The range splitter. It covers a window with few roll-up rows: 28 days are a month minus its last
 * two or three days. Rows after `now` cost nothing, because hardly any exist. `grain` is the finest
 * that may be used.
 */
export function spansOf({ from, until }: Window, now = Infinity, grain: Grain = 'hour'): Span[] {
  const between = (start: number, end: number): Span[] =>
    start === end
      ? []
      : [
          {
            grain,
            from: Math.min(start, end),
            until: Math.max(start, end),
            sign: start < end ? 1 : -1,
          },
        ];
  const cost = (spans: Span[]) =>
    sumBy(
      spans,
      (span) => (Math.min(span.until, now) - Math.min(span.from, now)) / lengthOf[span.grain],
    );
  const plain = between(from, until);
  const next = coarser[grain];
  if (!next || until - from <= lengthOf[grain]) return plain;

  const nearest = (time: number) => {
    const [before, after] = around(next, time);
    return cost(between(before, time)) <= cost(between(time, after)) ? before : after;
  };
  const whole = { from: nearest(from), until: nearest(until) };
  const rounded = [
    ...between(from, whole.from),
    ...spansOf(whole, now, next),
    ...between(whole.until, until),
  ];
  return cost(rounded) <= cost(plain) ? rounded : plain;
}

export interface Piece extends Window {
  grain: Grain;
}

/**
 * Gives a function that cuts a span wherever any of `spans` begins or ends, so that rows which
 * several spans need are read once.
 */
export function pieceCutter(spans: readonly Span[]): (span: Span) => Piece[] {
  const beginningAt = new Map<string, Piece>();
  for (const [grain, own] of Map.groupBy(spans, (span) => span.grain)) {
    const cuts = [...new Set(own.flatMap(({ from, until }) => [from, until]))].toSorted(
      (a, b) => a - b,
    );
    for (const [index, from] of cuts.entries()) {
      beginningAt.set(grain + from, { grain, from, until: cuts[index + 1] ?? Infinity });
    }
  }
  return ({ grain, from, until }) => {
    const pieces: Piece[] = [];
    let piece = beginningAt.get(grain + from);
    for (; piece && piece.from < until; piece = beginningAt.get(grain + piece.until))
      pieces.push(piece);
    return pieces;
  };
}
