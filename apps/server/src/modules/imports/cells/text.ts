import { creditCode as validCreditCode } from '@evcs/contract/registration';
import { BadCell, type CellParser, isUnknown } from './cell.ts';

/** Exports put an apostrophe before text that a spreadsheet would run as a formula. */
export const plainText = (text: string) =>
  text.replace(/^'(?=\s*[=+\-@＝＋－＠])/, '').normalize('NFC');

export function textOf(maxLength: number): CellParser<string> {
  return (text) => {
    if (isUnknown(text)) return null;
    if (text.length > maxLength) {
      return new BadCell(`超过 ${maxLength} 个字符`, `is longer than ${maxLength} characters`);
    }
    if (/^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|SPILL!|CALC!|FORMULA!)$/.test(text)) {
      return new BadCell('是出错或未计算的公式', 'is a formula that failed or was not calculated');
    }
    return plainText(text);
  };
}

export function identifierOf(maxLength: number): CellParser<string> {
  const idText = textOf(maxLength);
  return (text, format) => {
    const id = text
      .normalize('NFKC')
      .replace(/^['`]/, '')
      .replace(/^(\d+)\.0$/, '$1');
    if (/^\d([.,]\d+e\+?|e\+)\d+$/i.test(id)) {
      return new BadCell(
        '已被 Excel 按数字舍入，原编号无法还原；请将该列设为文本后重新导出，或用 --map 字段=表头 改选其他列',
        'was rounded by Excel and has lost digits; export the column again as text, or choose another with --map FIELD=HEADER',
      );
    }
    return idText(id, format);
  };
}

export const identifier = identifierOf(64);

export const creditCode: CellParser<string> = (text, format) => {
  const code = identifier(text, format);
  if (typeof code !== 'string') return code;
  return (
    validCreditCode.safeParse(code).data ??
    new BadCell('不是有效的 18 位统一社会信用代码', 'is not a valid 18-character credit code')
  );
};

/**
 * Reads an unknown word as null. It is for a column that other systems fill with their own words, and on
 * which no figure depends.
 */
export function orUnknown<Value>(parse: CellParser<Value>): CellParser<Value> {
  return (text, format) => {
    const value = parse(text, format);
    return value instanceof BadCell ? null : value;
  };
}
