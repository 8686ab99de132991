import { Refusal } from '../../../platform/refusal.ts';
import type { SheetRow } from '../../../platform/sheets/sheet-row.ts';
import { cleanCell, isUnknown } from '../cells/cell.ts';
import type { FoundHeader } from '../columns/find-header.ts';
import { describeProblem } from '../problem.ts';

const totalLabel =
  /^(\p{L}{0,20}\s*([合总小共]\s*计|汇\s*总)|(sub|grand )?totals?|sum)\s*[:：]?\s*([(（]?共?\s*\d+\s*[条笔单座个][)）]?)?$|^共\s*\d+\s*[条笔单座个]\p{L}{0,3}$/iu;
const noteLabel =
  /^(注|备注|说明|(制表|填表|填报|导出|打印|审核|负责|联系)\S*|数据来源|notes?|source|exported.*?)\s*[:：]/i;
const numberedNote = /^[(（]?\d{1,2}(?:[、)）]|[.．](?!\d))\s*\S/;

const anotherTable = {
  zh: '是另一张表的表头，其列与上面的不同；请把每张表放在各自的工作表或文件中',
  en: 'is the header of another table, with other columns than the one above; give each table a sheet or file of its own',
};

/** Returns a function that takes the rows under a header in turn, and says which of them are not records. */
export function notDataFinder({ row: { cells: names }, columns }: FoundHeader) {
  const nameAt = (cells: string[], index: number) => cleanCell(cells[index] ?? '');
  const known = new Set(columns.map(({ index }) => nameAt(names, index)).filter(Boolean));
  let isInNotes = false;

  return ({ cells, sheet, line }: SheetRow): boolean => {
    const filled = cells.map((cell) => cell.trim()).filter(Boolean);
    if (new Set(filled.filter((cell) => known.has(cell))).size >= (known.size > 1 ? 2 : 1)) {
      if (columns.every(({ index }) => nameAt(cells, index) === nameAt(names, index))) return true;
      throw new Refusal(400, describeProblem({ sheet: sheet.name, line, cause: anotherTable }));
    }
    isInNotes =
      isFootnote(filled) || (isInNotes && filled.length === 1 && numberedNote.test(filled.join()));
    return isInNotes || isTotal(filled) || filled.every(isUnknown);
  };
}

/** A label such as 合计 with nothing but figures beside it. */
function isTotal(cells: string[]): boolean {
  const label = cells.findIndex((cell) => totalLabel.test(cell));
  const isFigure = (cell: string) =>
    isUnknown(cell) || /^[-¥￥共]?[\d,. ]+(\p{L}{1,3})?$/u.test(cell);
  return label >= 0 && cells.every((cell, index) => index === label || isFigure(cell));
}

/** Recognises a note such as 制表人：… below the table, which would otherwise become a station of that name. */
function isFootnote(cells: string[]): boolean {
  const isBareLabel = (cell = '') => /[:：]$/.test(cell) && noteLabel.test(cell);
  return cells.every((cell, index) => noteLabel.test(cell) || isBareLabel(cells[index - 1]));
}
