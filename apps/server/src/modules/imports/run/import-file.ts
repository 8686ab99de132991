import { basename } from 'node:path';
import type { ImportKind } from '@evcs/contract/imports';
import type { Text } from '@evcs/domain/text';
import { commandLineActor } from '../../../platform/audit.ts';
import { Refusal } from '../../../platform/refusal.ts';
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
  return { ...report, created: report.created + earlier, unchanged: report.unchanged - earlier };
}

/** A cause may quote the file, and jsonb cannot hold every character. */
export function failureOf(error: unknown): Text {
  const { zh, en } = error instanceof Refusal ? error.text : interrupted;
  const storable = (text: string) => text.replaceAll(/[\p{Cc}\p{Cs}]/gu, ' ');
  return { zh: storable(zh), en: storable(en) };
}

/** What `evcs import` does. All but a dry run enter the history. */
export async function importLocalFile(
  services: Services,
  kind: ImportKind,
  request: ImportRequest,
): Promise<ImportReport> {
  if (request.dryRun) return importers[kind](services, request);
  const { db, now } = services;
  const { operatorId, path, map, set, unit, datum, dateOrder, decimalMark, encoding } = request;
  await findOtherOperators(db, operatorId);
  const options = { map, set, unit, datum, dateOrder, decimalMark, encoding };
  const entry = { operatorId, kind, fileName: basename(path), options, state: 'storing' } as const;
  const record = await recordImport(db, commandLineActor(), entry, now());

  await using turn = followTurn(services, record);
  let hasStored = false;
  try {
    const report = await importRecorded(services, record, {
      ...request,
      signal: AbortSignal.any([turn.signal, services.disk.untilFull()]),
      onProgress(progress) {
        hasStored ||= progress.phase === 'storing';
        turn.onProgress(progress);
        request.onProgress?.(progress);
      },
    });
    await advanceImport(
      db,
      services,
      record,
      report.refused ? { state: 'failed', report, failure: badRows } : { state: 'done', report },
    );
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
