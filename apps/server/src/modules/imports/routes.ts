import {
  cancelImport,
  checkImport,
  createImport,
  getImport,
  getRefusedRows,
  getTemplate,
  listImports,
  previewImport,
  runImport,
  uploadPiece,
  withdrawImport,
} from '@evcs/contract/imports';
import { transact } from '../../platform/db/transact.ts';
import { attachment, download } from '../../platform/export/download.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { command, route } from '../../transports/http/route.ts';
import {
  announceFile,
  requireOwnFile,
  startCheck,
  startStoring,
  startWithdrawal,
  stopWork,
} from './history/commands.ts';
import { describeImport } from './history/describe-import.ts';
import { importListing, importSheet } from './history/queries.ts';
import { templateOf } from './kinds.ts';
import { storePiece } from './uploads/pieces.ts';
import { previewColumns } from './uploads/preview.ts';
import { refusedTables } from './uploads/refused-rows.ts';

export const importRoutes = [
  ...listRoutes(listImports, {
    listing: ({ db, viewer, input }) => importListing(db, viewer, input),
    sheet: importSheet,
  }),
  route(getImport, ({ db, viewer, caller, input }) =>
    describeImport(db, viewer, caller.accountId, input.id),
  ),
  route(getTemplate, ({ input, language, now }) =>
    download(templateOf(input.kind, language), input.format, now()),
  ),
  route(getRefusedRows, async (call) => {
    const record = await requireOwnFile(call.db, call);
    const tables = await refusedTables(call.db, record, call.language);
    const { writeXlsx } = await import('../../platform/sheets/write-xlsx.ts');
    const name = `${record.fileName.replace(/\.\w+$/, '')} ${tables[0]?.title}`;
    return attachment(writeXlsx(tables), name, 'xlsx');
  }),
  command(createImport, (call) => announceFile(call.tx, call, call.input)),
  // The system log has the file's announcement, and needs no entry for each piece.
  route(uploadPiece, (call) => transact(call.db, (tx) => storePiece(tx, call))),
  route(previewImport, (call) => previewColumns(call.db, call)),
  command(checkImport, (call) => startCheck(call.tx, call)),
  command(runImport, (call) => startStoring(call.tx, call)),
  command(cancelImport, (call) => stopWork(call.tx, call)),
  command(withdrawImport, (call) => startWithdrawal(call.tx, call)),
];
