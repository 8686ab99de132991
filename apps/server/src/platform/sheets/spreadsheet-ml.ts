import { escape } from 'es-toolkit/string';
import { faults } from './faults.ts';

const workbookStart = /^(?:\s|<\?[^>]*>|<!--(?:(?!-->).)*-->)*(?=<(?:\w+:)?Workbook[\s>])/s;
const isoDate = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?$/;

/**
 * Rewrites the parts of a SpreadsheetML 2003 workbook that SheetJS would misread without an error.
 * Returns nothing for any other text.
 */
export function tidySpreadsheetMl(text: string): string | undefined {
  const prolog = workbookStart.exec(text)?.[0];
  if (prolog === undefined) return undefined;
  if (!/<\/(\w+:)?Workbook\s*>/.test(text)) throw faults.damagedWorkbook();
  const xml = text
    .slice(prolog.length)
    // It takes whatever stands between < and > in a CDATA section for a tag.
    .replaceAll(/<!\[CDATA\[(.*?)\]\]>/gs, (_, content: string) => escape(content))
    // It passes over a tag unless each attribute is written as name="value".
    .replaceAll(/<\w[^<>]*(?:='|\s=|=\s)[^<>]*>/g, (tag) =>
      tag.replaceAll(
        /\s*=\s*(["'])(.*?)\1/gs,
        (_, _quote, value: string) => `="${value.replaceAll('"', '&quot;')}"`,
      ),
    )
    // It ignores the merge of a cell that closes itself, which moves the rest of the row to the left.
    .replaceAll(/<((?:\w+:)?Cell)(\s[^<>]*)\/>/g, '<$1$2></$1>')
    // It drops a formula that was never calculated, which must not pass for an empty cell.
    .replaceAll(
      /(<(?:\w+:)?Cell\s[^<>]*Formula=[^<>]*>)\s*(?=<\/)/g,
      '$1<Data ss:Type="String">#FORMULA!</Data>',
    )
    .replaceAll(/<((?:\w+:)?Data)(\s[^<>]*)(?<!\/)>(.*?)<\/\1>/gs, tidyData);
  return `<?xml version="1.0"?>${xml}`;
}

/** SheetJS loses part of a text in several fonts, reads an empty number as 0, and guesses at odd dates. */
function tidyData(whole: string, _tag: string, attributes: string, content: string): string {
  const isText =
    content.includes('<') ||
    content.trim() === '' ||
    (attributes.includes('"DateTime"') && !isoDate.test(content));
  return isText ? `<Data ss:Type="String">${content.replaceAll(/<[^<>]*>/g, '')}</Data>` : whole;
}
