import type { Text } from '@evcs/domain/text';
import type { ReadOptions } from '../options.ts';
import type { Field, FileKind } from './field.ts';
import { fold, type Header, parseHeader } from './header.ts';

export interface Column {
  field: string;
  index: number;
  header: string;
  /** The unit, or whatever else the header notes in brackets. */
  unit: string | undefined;
}

export interface Recognition {
  columns: Column[];
  /** Columns that are known but for their unit. */
  unitless: Column[];
  /** Columns that fit some field, doubtful ones included: how much this row looks like a header. */
  score: number;
  /** Fields that the options ask for, or the kind needs, and no column gives. */
  missing: Text[];
  /** Questions that only the file's sender can settle. */
  doubts: Text[];
}

/** Says which field each column of one header row gives. It reads no rows and refuses nothing. */
export function recogniseColumns(
  kind: FileKind,
  cells: readonly string[],
  options: ReadOptions,
): Recognition {
  const headers = cells.map((cell, index) => ({ ...parseHeader(cell), index }));
  const mapped = new Map(
    Object.entries(options.map ?? {}).map(([name, wanted]) => [name, findMapped(headers, wanted)]),
  );
  const taken = new Set([...mapped.values()].flat());
  const free = headers.filter((header) => !taken.has(header));
  const result: Recognition = { columns: [], unitless: [], score: 0, missing: [], doubts: [] };
  const given = new Set(Object.keys(options.set ?? {}));

  for (const [name, field] of Object.entries(kind.fields)) {
    if (given.has(name)) continue;
    const fitting = mapped.get(name) ?? free.filter(fits(field));
    const [header] = fitting;
    const wanted = options.map?.[name];
    if (header || wanted) given.add(name);
    if (!header) {
      if (wanted) result.missing.push(noSuchHeader(name, wanted));
      continue;
    }
    // A column number fits any row that is long enough, so it says nothing of this one.
    if (!wanted?.startsWith('#')) result.score += 1;
    const unit = options.unit?.[name] ? fold(options.unit[name]) : header.note;
    const column = { field: name, index: header.index, header: header.text, unit };
    if (fitting.length > 1) result.doubts.push(severalColumns(name, field, fitting));
    else if (field.measure && unit && !Object.hasOwn(field.measure.units, unit)) {
      result.unitless.push(column);
      result.doubts.push(unknownUnit(name, header, Object.keys(field.measure.units)));
    } else result.columns.push(column);
  }

  const absent = kind.required.filter((group) => !group.some((name) => given.has(name)));
  result.missing.push(...absent.map((group) => noColumn(kind, group)));
  return result;
}

type Candidate = Header & { index: number };

function fits({ label, headers }: Field) {
  const names = new Set([label.zh, label.en, ...headers.split('|')].map(fold));
  return (header: Header) => header.name !== '' && names.has(header.name);
}

function findMapped(headers: Candidate[], wanted: string): Candidate[] {
  if (wanted === '') return [];
  const { text, name, note } = parseHeader(wanted);
  const tests: ((header: Candidate) => boolean)[] = [
    (header) => header.text === text,
    (header) => `#${header.index + 1}` === text,
    (header) => header.name === name && (note === undefined || header.note === note),
  ];
  return tests.map((test) => headers.filter(test)).find((found) => found.length > 0) ?? [];
}

const noSuchHeader = (name: string, wanted: string): Text => ({
  zh: `没有名为“${wanted}”的列（--map ${name}）`,
  en: `No column is headed "${wanted}" (--map ${name})`,
});

const noColumn = ({ fields }: FileKind, group: readonly string[]): Text => ({
  zh: `没有识别出${group.map((name) => fields[name]?.label.zh).join('或')}列，请用 --map ${group[0]}=表头 指明`,
  en: `No column is recognised as ${group.join(' or ')}; pass --map ${group[0]}=HEADER`,
});

function severalColumns(name: string, { label }: Field, found: Candidate[]): Text {
  const listed = found.map(({ text, index }) => `"${text}" (#${index + 1})`);
  return {
    zh: `${listed.join('、')} 都可能是${label.zh}，请用 --map ${name}=表头 或 --map ${name}=#列号 选择一列`,
    en: `Columns ${listed.join(' and ')} each fit ${name}; choose with --map ${name}=HEADER or --map ${name}=#NUMBER`,
  };
}

const unknownUnit = (name: string, { text }: Header, units: string[]): Text => ({
  zh: `无法识别“${text}”列的单位，请用 --unit ${name}=单位 指明（${units.join('、')}）`,
  en: `The unit of column "${text}" is not known; pass --unit ${name}=UNIT (${units.join(', ')})`,
});
