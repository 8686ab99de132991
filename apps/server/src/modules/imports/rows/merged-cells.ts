import type { Text } from '@evcs/domain/text';
import type { SheetRow } from '../../../platform/sheets/sheet-row.ts';
import { count, energy, money } from '../cells/number.ts';
import type { Field } from '../columns/field.ts';
import type { FoundHeader } from '../columns/find-header.ts';

/**
 * A figure that adds up is ambiguous when merged over several records: it could be each record's, or their
 * sum.
 */
export const addsUp = (field: Field | undefined): boolean =>
  field?.measure === money || field?.measure === energy || field?.parse === count;

export const mergedFigure: Text = {
  zh: '是合并单元格，无法确定是各自的数值还是合计；请取消合并并逐格填写，或用 --map 字段= 忽略此列',
  en: 'is a merged cell, and could be the figure of each or their sum; unmerge it and fill in each cell, or pass --map FIELD= to leave the column out',
};

/** A row's cells, with the text of those that are merged down into it. Figures that add up are not repeated. */
export function withMergedText({ layout, rows }: FoundHeader, row: SheetRow): string[] {
  if (!row.merges) return row.cells;
  const cells = [...row.cells];
  for (const [column, { top, text }] of Object.entries(row.merges)) {
    const name = layout.columns[Number(column)]?.field ?? '';
    if (top > (rows.at(-1)?.line ?? 0) && !addsUp(layout.kind.fields[name]))
      cells[Number(column)] = text;
  }
  return Array.from(cells, (cell: string | undefined) => cell ?? '');
}
