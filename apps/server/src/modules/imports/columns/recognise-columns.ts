import type { ReadOptions } from '@evcs/contract/import-options';
import { fold } from '../cells/cell.ts';
import { energy, money, power } from '../cells/number.ts';
import type { Field } from './field.ts';
import type { FileKind } from './file-kind.ts';
import { hasUnit, type Header, namesOf, noteOf, parseHeader } from './header.ts';

export type PlacedHeader = Header & { index: number };

/** By field, the columns whose headers fit it equally well. A field that is mapped to a missing header has none. */
export type Fitting = Map<string, PlacedHeader[]>;

/** A vaguer list of a field's headers ranks below every way of reading a header of an earlier list. */
const ranksPerList = 20;

const rankedNames = new WeakMap<Field, Map<string, number>>();

function rankOf(field: Field, name: string): number | undefined {
  let ranks = rankedNames.get(field);
  if (!ranks) {
    const [first = '', ...vaguer] = field.headers;
    const lists = [`${field.label.zh}|${field.label.en}|${first}`, ...vaguer];
    const pairs = lists.flatMap((list, at) =>
      list.split('|').map((text) => [fold(text), at * ranksPerList] as const),
    );
    rankedNames.set(field, (ranks = new Map(pairs.toReversed())));
  }
  return name === '' ? undefined : ranks.get(name);
}

/** `Total kWh` is no amount of money, whatever its name. */
const hasOtherUnit = ({ measure }: Field, { note }: Header) =>
  measure !== undefined &&
  !hasUnit(measure, note) &&
  [energy, money, power].some((other) => hasUnit(other, note));

/** The field of the first of these names that fits any. */
function bestFit({ fields }: FileKind, header: Header, names: string[]) {
  for (const [position, name] of names.entries()) {
    for (const [field, definition] of Object.entries(fields)) {
      const rank = rankOf(definition, name);
      if (rank !== undefined && !hasOtherUnit(definition, header))
        return { field, rank: rank + position };
    }
  }
  return undefined;
}

/** Says which columns fit each field, by the options and then by the headers. It reads no rows. */
export function recogniseColumns(
  kind: FileKind,
  headers: readonly PlacedHeader[],
  { map = {}, set = {} }: ReadOptions,
): Fitting {
  const fitting: Fitting = new Map(
    Object.entries(map)
      .filter(([, wanted]) => wanted !== '')
      .map(([name, wanted]) => [name, findMapped(headers, wanted)]),
  );
  const taken = new Set([...fitting.values()].flat());
  const fits = headers.map((header) => bestFit(kind, header, namesOf(header, kind.qualifiers)));

  // 电量 over 峰 and 谷 names no part, so each part is offered. Beside a part that is known, none is.
  const knownGroups = new Set(
    headers.filter((_, at) => fits[at]).map(({ groups }) => groups[0]?.text),
  );
  const candidates = headers.flatMap((header, at) => {
    const [group] = header.groups;
    const byGroup = group && !knownGroups.has(group.text) ? [group.name] : [];
    const fit = fits[at] ?? bestFit(kind, header, byGroup);
    return fit && !taken.has(header) ? [{ ...fit, header }] : [];
  });
  for (const [name, alike] of Map.groupBy(candidates, ({ field }) => field)) {
    if (Object.hasOwn(map, name) || Object.hasOwn(set, name)) continue;
    const best = Math.min(...alike.map(({ rank }) => rank));
    fitting.set(
      name,
      alike.filter(({ rank }) => rank === best).map(({ header }) => header),
    );
  }
  return fitting;
}

function findMapped(headers: readonly PlacedHeader[], wanted: string): PlacedHeader[] {
  const { text, name, note } = parseHeader(wanted);
  const tests: ((header: PlacedHeader) => boolean)[] = [
    (header) => header.text === text,
    (header) => `#${header.index + 1}` === text,
    (header) => header.name === name && (note === undefined || noteOf(header) === note),
    (header) => header.groups.some((group) => group.name === name),
  ];
  return tests.map((test) => headers.filter(test)).find((found) => found.length > 0) ?? [];
}
