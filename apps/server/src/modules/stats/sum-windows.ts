import type { ReportPart } from '@evcs/contract/reports';
import { formatDateTime } from '@evcs/domain/time';
import { sql } from 'kysely';
import { groupings, type Keys } from './groupings.ts';
import { addMeasures, measuresOfRollup, noMeasures, sumMeasures } from './measures.ts';
import { cutterOf, type Piece, spansOf } from './periods/spans.ts';
import type { Window } from './periods/windows.ts';
import type { Reader } from './reader.ts';
import type { Measures } from './tables.ts';
import { tableFor, type UsageFilters, usageRows } from './usage-rows.ts';

export interface WindowSums {
  /** The groups that have orders in a window. */
  keysIn: (window: Window, by: ReportPart) => string[];
  /** Of one group, or of them all. */
  of: (window: Window, by: ReportPart, key?: string) => Measures;
}

const idOf = ({ from, until }: Window): string => `${from}-${until}`;

const inPiece = sql<boolean>`usage.grain = piece.grain and usage.starts_at >= piece.since and usage.starts_at < piece.until`;

/** Each piece's sums, with one query for each roll-up that the parts need. */
async function sumPieces(
  { db, viewer }: Reader,
  filters: UsageFilters,
  parts: readonly ReportPart[],
  pieces: readonly Piece[],
): Promise<Map<Piece | undefined, (Measures & Keys)[]>> {
  const listed = pieces.map(({ grain, from, until }, id) => ({
    id,
    grain,
    since: formatDateTime(new Date(from)),
    until: formatDateTime(new Date(until)),
  }));
  const found: (Measures & Keys & { id: number })[][] = [];
  for (const [period, some] of Map.groupBy(listed, ({ grain }) =>
    grain === 'hour' ? ('hour' as const) : ('day' as const),
  )) {
    const questionOf = (by: ReportPart | undefined) => ({ ...filters, period, by });
    for (const own of Map.groupBy(parts, (by) => tableFor(viewer.scope, questionOf(by))).values()) {
      const { keys, sets } = groupings('usage', own);
      const { rows } = await sql<Measures & Keys & { id: number }>`
        select piece.id, sums.*
        from json_to_recordset(${JSON.stringify(some)}::text::json)
          as piece (id integer, grain text, since timestamp, until timestamp),
        lateral (
          select ${keys}, ${measuresOfRollup} ${usageRows(viewer.scope, questionOf(own[0]), inPiece)}
          group by ${sets}
        ) sums`.execute(db);
      found.push(rows);
    }
  }
  return Map.groupBy(found.flat(), ({ id }) => pieces[id]);
}

/** Sums the orders of any number of windows, which may overlap, and reads no row twice. */
export async function sumWindows(
  reader: Reader,
  filters: UsageFilters,
  parts: readonly ReportPart[],
  windows: readonly Window[],
): Promise<WindowSums> {
  const now = reader.now().getTime();
  const distinct = new Map(windows.map((window) => [idOf(window), window]));
  const spansById = new Map([...distinct].map(([id, window]) => [id, spansOf(window, now)]));
  const spans = [...spansById.values()].flat();
  const piecesOf = cutterOf(spans);
  const rowsOf = await sumPieces(reader, filters, parts, [...new Set(spans.flatMap(piecesOf))]);

  const sums = new Map<string, Map<string, Measures>>();
  for (const [id, own] of spansById) {
    for (const by of parts) {
      const groups = new Map<string, Measures>();
      for (const span of own) {
        for (const row of piecesOf(span).flatMap((piece) => rowsOf.get(piece) ?? [])) {
          const key = row[by];
          if (!key) continue;
          const sum = groups.get(key) ?? { ...noMeasures };
          addMeasures(sum, row, span.sign);
          groups.set(key, sum);
        }
      }
      sums.set(id + by, groups);
    }
  }

  const groupsIn = (window: Window, by: ReportPart) =>
    sums.get(idOf(window) + by) ?? new Map<string, Measures>();
  return {
    keysIn: (window, by) =>
      [...groupsIn(window, by)].filter(([, { orders }]) => orders > 0).map(([key]) => key),
    of: (window, by, key) =>
      key === undefined
        ? sumMeasures([...groupsIn(window, by).values()])
        : (groupsIn(window, by).get(key) ?? noMeasures),
  };
}
