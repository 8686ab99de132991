import type { Text } from '@evcs/domain/text';
import type { SheetRow } from '../../../platform/sheets/sheet-row.ts';
import type { FileKind } from './field.ts';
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
