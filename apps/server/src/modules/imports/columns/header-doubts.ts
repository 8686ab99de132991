import type { Text } from '@evcs/domain/text';
import type { SheetRow } from '../../../platform/sheets/sheet-row.ts';
import { dateTime } from '../cells/time.ts';
import type { ReadOptions } from '../options.ts';
import { addsUp } from '../rows/merged-cells.ts';
import type { FileKind } from './field.ts';
import type { FoundHeader } from './find-header.ts';
import type { Column } from './recognise-columns.ts';

/** A title such as 单位：万元 does not say which columns it means, so the sender must. */
export function doubtTitleUnits(
  { fields }: FileKind,
  titles: readonly SheetRow[],
  columns: Column[],
): Text[] {
  const words = titles.flatMap(({ cells }) => {
    const title = cells.join(' ').normalize('NFKC').toLowerCase();
    return /(?:单位|units?) ?:(.*)/s.exec(title)?.[1]?.match(/\p{L}+/gu) ?? [];
  });
  return columns.flatMap(({ field, header, unit }) => {
    const measure = fields[field]?.measure;
    if (!measure || unit) return [];
    const [named] =
      Object.entries(measure.units).find(
        ([name, places]) => places !== measure.defaultPlaces && words.includes(name),
      ) ?? [];
    if (!named) return [];
    return {
      zh: `标题中写有单位“${named}”，而“${header}”列没有单位，请用 --unit ${field}=单位 指明`,
      en: `A title names the unit "${named}", and column "${header}" has none; pass --unit ${field}=UNIT`,
    };
  });
}

export const hasDigits = (cells: readonly string[]) => cells.some((cell) => /\d/.test(cell));

/**
 * When 电量 is merged over 尖, 峰, 平 and 谷, its text sits above the first part, although that part is not the
 * whole.
 */
const isSplit = (above: readonly string[], below: readonly string[], index: number) =>
  Boolean(above[index] && !above[index + 1] && below[index] && below[index + 1]);

/** Unlike a record, the lower row of a header leaves the first column empty and has no figures. */
export const namesParts = (above: readonly string[], below: readonly string[]) =>
  !hasDigits(below) &&
  !below[above.findIndex(Boolean)] &&
  below.some((_, index) => isSplit(above, below, index));

export function doubtSplitColumns(
  { fields }: FileKind,
  columns: Column[],
  { map = {} }: ReadOptions,
  [above, below]: [readonly string[], readonly string[]],
): Text[] {
  return columns
    .filter(({ field }) => addsUp(fields[field]) && !map[field]?.startsWith('#'))
    .filter(({ index }) => isSplit(above, below, index))
    .map(({ field, header, index }) => ({
      zh: `“${header}”在下一行又分为“${below[index]}”“${below[index + 1]}”等列，请用 --map ${field}=#列号 选择一列`,
      en: `Column "${header}" is split below into "${below[index]}", "${below[index + 1]}" and so on; choose with --map ${field}=#NUMBER`,
    }));
}

/** Refuses a file with another table above the chosen header, because its rows would be dropped as titles. */
export function doubtEarlierTable(found: FoundHeader[], chosen: FoundHeader): Text[] {
  const earlier = found.find(
    ({ missing, score, row, dataIndex }) =>
      missing.length === 0 &&
      score > 1 &&
      !hasDigits(row.cells) &&
      dataIndex < found.indexOf(chosen),
  );
  if (!earlier) return [];
  const [first, second] = [earlier.row.line, chosen.row.line];
  return [
    {
      zh: `第 ${first} 行和第 ${second} 行各是一张表的表头；请把每张表放在各自的工作表或文件中`,
      en: `Lines ${first} and ${second} are each the header of a table; give each table a sheet or file of its own`,
    },
  ];
}

/**
 * Refuses a header row that looks like data. With every column mapped by number, a file without headers
 * would otherwise lose its first row.
 */
export function doubtHeaderless({ fields }: FileKind, columns: Column[]): Text[] {
  const time = columns.find(
    ({ field, header }) =>
      fields[field]?.parse === dateTime && /^\d[\d\s/:.年月日-]{4}/.test(header),
  );
  if (!time) return [];
  return [
    {
      zh: `“${time.header}”是数据而不是表头，请在数据上方加一行表头`,
      en: `"${time.header}" is a value, not a header; add a row of headers above the data`,
    },
  ];
}
