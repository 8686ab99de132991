import { labels } from '@evcs/contract/labels';
import type { Enumeration } from '@evcs/domain/enums';
import type { Language, Text } from '@evcs/domain/text';
import { labelWithUnit, type Unit } from '@evcs/domain/units';

export type CellKind =
  | 'text'
  | 'time'
  | 'number'
  | 'count'
  | 'decimal'
  | 'percent'
  | 'yuan'
  | 'kwh'
  | 'formula';

/** A number is a decimal string or a number, and a time is ISO 8601. Null leaves the cell empty. */
export type Cell = string | number | null;

export interface SheetColumn<Item> {
  header: Text;
  kind: CellKind;
  /** By this, in braces, a formula refers to the column's cell in its own row. */
  name?: string;
  cell: (item: Item, language: Language) => Cell;
}

/** What a list exports. It reads the API's own items, so it is masked exactly as they are. */
export interface Sheet<Item> {
  title: Text;
  columns: SheetColumn<Item>[];
}

/** A sheet in one language, with its rows in batches. */
export interface Table {
  title: string;
  columns: { header: string; kind: CellKind; name?: string | undefined }[];
  batches: AsyncIterable<Cell[][]> | Iterable<Cell[][]>;
}

type Read<Item, Value> = (item: Item, language: Language) => Value | null | undefined;

function columnBuilders<Item>() {
  const of =
    <Value extends string | number>(kind: CellKind, defaultUnit?: Unit) =>
    (label: Text, read: Read<Item, Value>, unit = defaultUnit): SheetColumn<Item> => ({
      header: labelWithUnit(label, unit),
      kind,
      cell: (item, language) => read(item, language) ?? null,
    });
  const text = of<string>('text');
  return {
    text,
    time: of<string>('time'),
    number: of<number | string>('number'),
    count: of<number>('count'),
    decimal: of<number>('decimal'),
    /** 0.25 is 25%. */
    percent: of<number>('percent'),
    yuan: of<string>('yuan', 'yuan'),
    kwh: of<string>('kwh', 'kWh'),
    /** Only for workbooks. Its text comes from the code, and never holds anything that a user typed. */
    formula: (name: string, label: Text, read: Read<Item, string>) => ({
      ...of<string>('formula')(label, read),
      name,
    }),
    code: (label: Text, enumeration: Enumeration, read: Read<Item, number>) =>
      text(label, (item, language) => {
        const code = read(item, language) ?? null;
        return code === null ? null : enumeration.label(code)[language];
      }),
  };
}

export const sheetOf = <Item>(
  title: Text,
  declare: (column: ReturnType<typeof columnBuilders<Item>>) => SheetColumn<Item>[],
): Sheet<Item> => ({ title, columns: declare(columnBuilders()) });

interface Placed {
  operatorId: string;
  operatorName: string;
  cityName: string | null;
  countyName: string | null;
}

const placed = columnBuilders<Placed>();

export const whereColumns = [
  placed.text(labels.city, (item) => item.cityName),
  placed.text(labels.county, (item) => item.countyName),
  placed.text(labels.operatorId, (item) => item.operatorId),
  placed.text(labels.operator, (item) => item.operatorName),
];

const named = columnBuilders<{ stationId: string; station: { name: string } }>();

export const stationRefColumns = [
  named.text(labels.stationId, (item) => item.stationId),
  named.text(labels.station, (item) => item.station.name),
];

/** The header of a formula that recomputes a figure. */
export const recomputed = ({ zh, en }: Text): Text => ({
  zh: `复算：${zh}`,
  en: `Recomputed: ${en}`,
});
