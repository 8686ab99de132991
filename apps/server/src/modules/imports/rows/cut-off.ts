import type { Text } from '@evcs/domain/text';
import type { TableRow } from './table-row.ts';

/** If this many rows all have more decimals than the last row, that is no chance. */
const convincingRows = 20;

const decimalsOf = (cell: string) => /\d[.,](\d+)$/.exec(cell)?.[1]?.length ?? 0;

export const cutOff = (sign: Text): Text => ({
  zh: `位于文件末尾且没有换行，${sign.zh}，文件可能不完整；请重新导出，如确认完整，请在末尾加一个换行`,
  en: `ends the file without a line break and ${sign.en}, so the file may be cut off; export it again, or add a line break if it is whole`,
});

const inACharacter = cutOff({ zh: '最后一个字不完整', en: 'stops within a character' });
const fewerDecimals = cutOff({
  zh: '小数位少于该列其他各行',
  en: 'has fewer decimals than every cell above it',
});
const shorter = cutOff({ zh: '短于该列其他各行', en: 'is shorter than every cell above it' });

/**
 * Detects a file that was cut off in its last cell. Many whole files end without a line break, so the cut
 * shows only against the cells above it. Call the returned function with each row in turn.
 */
export function cutWatcher() {
  let [rows, leastDecimals, leastLength] = [0, Infinity, Infinity];
  return (row: TableRow): void => {
    const { cells, isOpenEnded } = row.source;
    const cell = cells.at(-1) ?? '';
    const decimals = decimalsOf(cell);
    if (!isOpenEnded) {
      rows += 1;
      leastLength = Math.min(leastLength, cell.length);
      if (/\d/.test(cell)) leastDecimals = Math.min(leastDecimals, decimals);
      return;
    }

    const remark = (cause: Text) => row.remarkOn(cells.length - 1, cause);
    if (cell.endsWith('\ufffd')) row.problems.push(remark(inACharacter));
    else if (/\d/.test(cell) && Number.isFinite(leastDecimals) && decimals < leastDecimals) {
      (rows >= convincingRows ? row.problems : row.warnings).push(remark(fewerDecimals));
    } else if (rows > 0 && decimals === 0 && cell.length < leastLength) {
      row.warnings.push(remark(shorter));
    }
  };
}
