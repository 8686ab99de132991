import { basename } from 'node:path';
import {
  type Answer,
  type ImportKind,
  type ReadOptions,
  readOptions,
  withAnswer,
} from '@evcs/contract/import-options';
import type { Text } from '@evcs/domain/text';
import { commandLineActor } from '../../../platform/audit.ts';
import { parseInput, Refusal } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';
import type { ImportRequest } from '../check-file.ts';
import { countCreated, findBatches } from '../history/batches.ts';
import { recordImport } from '../history/commands.ts';
import type { ImportRow } from '../history/queries.ts';
import { interrupted } from '../history/tidy-imports.ts';
import { followTurn, advanceImport } from '../history/turns.ts';
import { findOtherOperators } from '../other-operators.ts';
import type { ImportReport } from '../report.ts';
import { importOrders } from './import-orders.ts';
import { importStations } from './import-stations.ts';
import { transact } from '../../../platform/db/transact.ts';
import {
  readAnswers,
  recallAnswer,
  recallWords,
  rememberAnswers,
  type StoredAnswer,
} from '../answers/remember.ts';
import { fold } from '../cells/cell.ts';
import type { Question } from '../questions/question.ts';

const importers = { stations: importStations, orders: importOrders };

/** Reads a file for its entry in the history. The orders of an earlier attempt still count as created. */
export async function importRecorded(
  services: Services,
  record: ImportRow,
  request: Omit<ImportRequest, 'operatorId'>,
): Promise<ImportReport> {
  const { id: importId, operatorId, kind } = record;
  const isResumed = (await findBatches(services.db, record)).length > 0;
  const earlier = isResumed ? await countCreated(services.db, record) : 0;
  const report = await importers[kind](services, { ...request, operatorId, importId });
  // The summary would lack the orders of the earlier attempt.
  const summary = earlier > 0 ? null : report.summary;
  return {
    ...report,
    summary,
    created: report.created + earlier,
    unchanged: report.unchanged - earlier,
  };
}

/** A cause may quote the file, and jsonb cannot hold every character. */
export function failureOf(error: unknown): Text {
  const { zh, en } = error instanceof Refusal ? error.text : interrupted;
  const storable = (text: string) => text.replaceAll(/[\p{Cc}\p{Cs}]/gu, ' ');
  return { zh: storable(zh), en: storable(en) };
}

/** Reads a file until the operator's earlier answers settle no more of its questions. */
async function withEarlierAnswers(
  answers: readonly StoredAnswer[],
  given: ReadOptions,
  read: (options: ReadOptions & Pick<ImportRequest, 'stopsAt'>) => Promise<ImportReport>,
): Promise<ImportReport> {
  const isGiven = ({ about, field, word = '' }: Answer, options: ReadOptions) => {
    if (about === 'words')
      return Object.keys(options.words?.[field] ?? {})
        .map(fold)
        .includes(fold(word));
    const value = options[about];
    return typeof value === 'object' ? Object.hasOwn(value, field) : value !== undefined;
  };
  const words = recallWords(answers).filter((answer) => !isGiven(answer, given));
  const remembered: Answer[] = [];
  for (;;) {
    const options = [...words, ...remembered].reduce(withAnswer, given);
    const recall = (question: Question, headers: string[]) => {
      const answer = recallAnswer(answers, question, headers);
      return answer && !isGiven(answer, options) ? [answer] : [];
    };
    const report = await read({ ...options, stopsAt: (...asked) => recall(...asked).length > 0 });
    const recalled = report.questions.flatMap((question) => recall(question, report.headers));
    if (recalled.length === 0) return { ...report, remembered: [...remembered, ...words] };
    remembered.push(...recalled);
  }
}

/** What `evcs import` does. All but a dry run enter the history. */
export async function importLocalFile(
  services: Services,
  kind: ImportKind,
  request: ImportRequest,
): Promise<ImportReport> {
  const { db, now } = services;
  const { operatorId, path, map, set, unit, words, datum, dateOrder, decimalMark, encoding } =
    request;
  const options = parseInput(readOptions, {
    map,
    set,
    unit,
    words,
    datum,
    dateOrder,
    decimalMark,
    encoding,
  });
  const answers = await readAnswers(db, { operatorId, kind });
  if (request.dryRun) {
    return withEarlierAnswers(answers, options, (whole) =>
      importers[kind](services, { ...request, ...whole }),
    );
  }
  await findOtherOperators(db, operatorId);
  const entry = { operatorId, kind, fileName: basename(path), options, state: 'storing' } as const;
  const record = await recordImport(db, commandLineActor(), entry, now());

  await using turn = followTurn(services, record);
  let hasStored = false;
  try {
    const report = await withEarlierAnswers(answers, options, (whole) =>
      importRecorded(services, record, {
        ...request,
        ...whole,
        signal: AbortSignal.any([turn.signal, services.disk.untilFull()]),
        onProgress(progress) {
          hasStored ||= progress.phase === 'storing';
          turn.onProgress(progress);
          request.onProgress?.(progress);
        },
      }),
    );
    const failure = report.questions.length > 0 ? openQuestions : badRows;
    await transact(db, async (tx) => {
      const change = report.refused
        ? { state: 'failed' as const, failure }
        : { state: 'done' as const };
      await advanceImport(tx, services, record, { ...change, report });
      if (!report.refused) await rememberAnswers(tx, record, report, now());
    });
    return report;
  } catch (error) {
    const state = hasStored || !(error instanceof Refusal) ? 'stopped' : 'failed';
    await advanceImport(db, services, record, { state, failure: failureOf(error) });
    throw error;
  }
}

const badRows = {
  zh: '文件含有错误行，未导入任何数据',
  en: 'The file has bad rows, and nothing was stored',
};

const openQuestions = {
  zh: '文件有待确认的问题，未导入任何数据',
  en: 'The file leaves questions open, and nothing was stored',
};
