import { clamp } from 'es-toolkit/math';
import sanitizeHtml from 'sanitize-html';
import { faults } from './faults.ts';

/** Some rows of a table, as a table of their own. */
interface Piece {
  html: string;
  rowsAbove: number;
}

/** SheetJS compares each cell with every merge above it, so a long table is given to it in pieces. */
const pieceRows = 100;
const widestSpan = 1000;
const longestTitle = 1000;

/**
 * Gives a web page's tables as plain HTML that SheetJS reads rightly. By itself it loses rows after a
 * table inside a table, joins cells that are not closed, and leaves entities such as &#35746; as they are.
 */
export function tablesOf(page: string): Iterable<Piece>[] {
  const tables: { title: string; html: string }[] = [];
  const open: typeof tables = [];
  let textBefore = '';
  for (const part of sanitize(page).split(/(<\/?table>)/)) {
    const innermost = open.at(-1);
    if (part === '<table>') {
      const table = { title: textBefore, html: '' };
      tables.push(table);
      open.push(table);
      textBefore = '';
    } else if (part === '</table>') open.pop();
    else if (innermost) innermost.html += part;
    // Rows outside every table would be lost.
    else if (/<t[dh]/.test(part)) throw faults.oddWorkbook();
    else textBefore = part;
  }
  if (tables.length === 0) throw faults.noTable();
  return tables.map(({ title, html }) => piecesOf(rowsOf(title, html)));
}

function sanitize(page: string): string {
  const html = sanitizeHtml(page, {
    allowedTags: ['table', 'tr', 'td', 'th', 'br', 'p', 'div'],
    allowedAttributes: { td: ['colspan', 'rowspan'], th: ['colspan', 'rowspan'] },
    nonTextTags: ['script', 'style', 'title', 'xml', 'option'],
    onOpenTag(name) {
      if (name === 'frameset') throw faults.frameset();
    },
    onCloseTag(name, isImplied) {
      if (name === 'table' && isImplied) throw faults.cutOffPage();
    },
  });
  if (/<[a-z][^<>]*$/i.test(page.slice(-1000))) throw faults.cutOffPage();
  return html;
}

/** Keeps the breaks between lines and paragraphs. The text's own < and > are escaped by now. */
const withBreaks = (html: string) =>
  html.replaceAll(/\s*(?:<[^>]*>\s*)+/g, '<br>').replaceAll(/^<br>|<br>$/g, '');

function spanOf(attributes: string, name: 'colspan' | 'rowspan', most: number): number {
  const at = attributes.indexOf(`${name}="`);
  if (at < 0) return 1;
  return clamp(Number.parseInt(attributes.slice(at + name.length + 2), 10) || 1, 1, most);
}

/** Each row's cells. The heading or caption above a table may name its units, so it becomes the first row. */
function* rowsOf(textBefore: string, html: string): Generator<{ cells: string; rowspan: number }> {
  const [caption = ''] = html.split(/<t[rdh]/, 1);
  const title = withBreaks(`${textBefore}<br>${caption}`).slice(-longestTitle).trim();
  if (title) yield { cells: `<td>${title}</td>`, rowspan: 1 };

  let row: { cells: string; rowspan: number } | undefined;
  for (const [, tag, attributes = '', content = ''] of html.matchAll(
    /<(\/?tr|t[dh])([^>]*)>(.*?)(?=<\/?t[rdh]|$)/gs,
  )) {
    if (tag === 'tr' || tag === '/tr') {
      if (row) yield row;
      row = tag === 'tr' ? { cells: '', rowspan: 1 } : undefined;
      continue;
    }
    const colspan = spanOf(attributes, 'colspan', widestSpan);
    const rowspan = spanOf(attributes, 'rowspan', Number.MAX_SAFE_INTEGER);
    const spans = colspan * rowspan > 1 ? ` colspan="${colspan}" rowspan="${rowspan}"` : '';
    row ??= { cells: '', rowspan: 1 };
    row.cells += `<td${spans}>${withBreaks(content).trim()}</td>`;
    row.rowspan = Math.max(row.rowspan, rowspan);
  }
  if (row) yield row;
}

/** A piece never ends inside a merged cell. */
function* piecesOf(rows: ReturnType<typeof rowsOf>): Generator<Piece> {
  let html = '';
  let rowsAbove = 0;
  let count = 0;
  let mergedUntil = 0;
  for (const { cells, rowspan } of rows) {
    html += `<tr>${cells}</tr>`;
    mergedUntil = Math.max(mergedUntil, count + rowspan);
    if (++count < Math.max(mergedUntil, rowsAbove + pieceRows)) continue;
    yield { html: `<table>${html}</table>`, rowsAbove };
    html = '';
    rowsAbove = count;
  }
  if (html) yield { html: `<table>${html}</table>`, rowsAbove };
}
