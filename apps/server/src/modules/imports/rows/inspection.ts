import type { LeftOutRow } from '@evcs/contract/import-account';
import type { ReadOptions } from '@evcs/contract/import-options';
import type { Text } from '@evcs/domain/text';
import { uniqBy } from 'es-toolkit';
import { shown } from '../cells/cell.ts';
import { unclearOrder } from '../cells/time.ts';
import { rowKinds, unknownWord, wordOf } from '../cells/words.ts';
import type { FileKind } from '../columns/file-kind.ts';
import type { FoundHeader } from '../columns/find-header.ts';
import type { Column, Layout } from '../columns/layout.ts';
import type { Problem } from '../problem.ts';
import { markWatcher } from '../questions/decimal-marks.ts';
import { askAboutHeader } from '../questions/header-questions.ts';
import { fileChoices, type Question, question } from '../questions/question.ts';
import { UnknownWords } from '../questions/unknown-words.ts';
import { whyUnbilled } from './order-row.ts';
import { OwnTotals } from './own-totals.ts';
import { rowJudge } from './row-kinds.ts';
import type { TableRow } from './table-row.ts';

export interface ReadColumn {
  field: string;
  index: number;
  header: string;
  /** The unit, or whatever else the header notes in brackets. */
  unit: string | undefined;
}

export interface LeftOutColumn {
  index: number;
  header: string;
  reason: Text;
}

const reasons = {
  asked: { zh: '有待确认', en: 'Asked about' },
  empty: { zh: '整列为空', en: 'Empty' },
  other: { zh: '不是导入需要的内容', en: 'Nothing that the import needs' },
};

const doubtfulRows = {
  field: 'row',
  vocabulary: rowKinds,
  text: {
    zh: '这些行与其他行不太一样。它们是记录，还是合计、标题或落款？',
    en: 'These rows are unlike the others. Is each a record, or a total, heading or signature?',
  },
};

const maxNotes = 100;
const readRowKind = wordOf(rowKinds);

/** The first reading of a file. It accounts for every column, word and row, and gathers what must be asked. */
export class Inspection {
  readonly leftOutRows: LeftOutRow[] = [];
  readonly skippedSheets: Problem[] = [];
  readonly totals: OwnTotals;
  readonly #headers: FoundHeader[] = [];
  readonly #words = new UnknownWords();
  readonly #marks: ReturnType<typeof markWatcher> | undefined;
  #dateOrder: Question | undefined;

  constructor(kind: FileKind, options: ReadOptions) {
    this.totals = new OwnTotals(kind.fields);
    this.#marks = options.decimalMark ? undefined : markWatcher(kind);
  }

  /** The headers of the first sheet that was read. */
  get headers(): string[] {
    return this.#headers[0]?.headers ?? [];
  }

  /** Returns a function that takes the sheet's rows in turn, and says whether each is a record. */
  startSheet(header: FoundHeader): (row: TableRow) => boolean {
    const { layout } = header;
    this.#headers.push(header);
    this.totals.startSheet();
    const judge = rowJudge(header, this.totals);
    const answers = layout.formatOf(doubtfulRows.field);

    return (row) => {
      const { kind: judged, clues } = judge(row);
      const isOpen = judged === 'doubtful' || (judged !== 'record' && answers.words);
      const answer = isOpen ? readRowKind(clues.label, answers) : undefined;
      const kind = answer === 'record' || answer === 'total' ? answer : judged;
      if (kind === 'record' || kind === 'unproven') {
        layout.watch(row.source.cells);
        const isSkipped = whyUnbilled(row) !== undefined;
        if (kind === 'record') this.totals.addRecord(row, isSkipped);
        else this.totals.addUnproven(row, isSkipped, () => clues.label);
        return true;
      }
      const text = clues.texts.join(' ');
      if (kind === 'doubtful') this.#words.add(doubtfulRows, clues.label);
      else this.leftOutRows.push({ ...row.position, kind, text: shown(text) });
      if (kind !== 'note') this.totals.addTotal(row, shown(clues.label));
      else if (layout.notes.length < maxNotes) layout.notes.push(text);
      return false;
    };
  }

  /** Looks at the cells of a record whose shape is right. */
  see(row: TableRow): void {
    const { layout } = row.header;
    this.#marks?.see(row);
    for (const [name, column] of layout.read()) {
      const field = layout.kind.fields[name];
      if (!field || layout.kind.whyUnused?.(layout, name)) continue;
      const value = row.peek(field);
      if (value === unknownWord && field.vocabulary) {
        const text = {
          zh: `“${column.text}”列中的这些写法是什么意思？`,
          en: `What do these words in column "${column.text}" mean?`,
        };
        this.#words.add(
          { field: name, text, vocabulary: field.vocabulary, column },
          row.textOf(field),
        );
        row.isInQuestion = true;
      } else if (value === unclearOrder) {
        const date = shown(row.textOf(field));
        const text = {
          zh: `日期按什么顺序书写？“${column.text}”列的 ${date} 有不止一种读法。`,
          en: `In which order are dates written? "${date}" in column "${column.text}" could be more than one date.`,
        };
        this.#dateOrder ??= question('dateOrder', null, text, [column], {
          choices: fileChoices.dateOrder.filter(
            ({ value: dateOrder }) =>
              field.parse(date, { ...layout.formatOf(name), dateOrder }) instanceof Date,
          ),
        });
        row.isInQuestion = true;
      }
    }
  }

  /** Asks what only the whole file could show. */
  finish(): void {
    for (const label of this.totals.headingTotals()) this.#words.add(doubtfulRows, label);
  }

  questions(): Question[] {
    const marks = this.#marks?.questions() ?? [];
    const ofColumns = this.#headers.flatMap((header) => {
      // A wrong decimal mark spoils the prices from which a unit is doubted.
      const others = header.layout.kind
        .ask(header.layout)
        .filter(({ about }) => about !== 'unit' || marks.length === 0);
      return [...askAboutHeader(header), ...others];
    });
    const all = [
      ...ofColumns,
      ...marks,
      ...(this.#dateOrder ? [this.#dateOrder] : []),
      ...this.#words.questions(),
    ];
    return uniqBy(all, ({ about, field }) => `${about} ${field}`);
  }

  /** What became of each column. A column that several sheets share is listed once. */
  columns(): { columns: ReadColumn[]; leftOutColumns: LeftOutColumn[] } {
    const asked = new Set(
      this.questions().flatMap(({ about, columns }) =>
        about === 'map' ? columns.map(({ key }) => key) : [],
      ),
    );
    const layouts = this.#headers.map(({ layout }) => layout);
    const read = layouts.flatMap((layout) =>
      layout
        .read()
        .filter(([field]) => !layout.kind.whyUnused?.(layout, field))
        .map(([field, { index, text, unit }]) => ({ field, index, header: text, unit })),
    );
    const leftOut = layouts.flatMap((layout) =>
      layout.columns.flatMap((column) => {
        const reason = whyLeftOut(layout, column, asked);
        return reason && (column.text || column.values.size > 0)
          ? [{ index: column.index, header: column.text, reason }]
          : [];
      }),
    );
    return {
      columns: uniqBy(read, ({ field, header }) => `${field} ${header}`),
      leftOutColumns: uniqBy(leftOut, ({ index, header }) => `${index} ${header}`),
    };
  }
}

function whyLeftOut(layout: Layout, column: Column, asked: ReadonlySet<string>): Text | undefined {
  if (column.field) return layout.kind.whyUnused?.(layout, column.field);
  if (asked.has(column.key)) return reasons.asked;
  if (column.values.size === 0) return reasons.empty;
  return column.unneeded ?? layout.asideOf(column) ?? reasons.other;
}
