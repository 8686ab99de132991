import type { TableImport } from '@evcs/contract/table-imports';
import type * as z from 'zod';
import type { Tx } from '../../../platform/db/db.ts';
import { download } from '../../../platform/export/download.ts';
import { auditedOnceIfKeyed } from '../../../platform/idempotency.ts';
import { badField } from '../../../platform/refusal.ts';
import {
  type ApiRoute,
  attemptOf,
  type Call,
  keyed,
  route,
} from '../../../transports/http/route.ts';
import { readUploadedTable } from '../../attachments/index.ts';
import { templateHeaderOf } from '../kinds.ts';
import { readShortTable, type ShortTable } from './short-table.ts';

type Upload = Call<TableImport['check' | 'run']>;
type CallWith<Where extends z.ZodRawShape> = Omit<Upload, 'input'> & {
  input: z.output<z.ZodObject<Where>>;
};

/** The three routes of a `tableImport`. `store` gets all of a file's records, and only if it has no fault. */
export function tableImportRoutes<Where extends z.ZodRawShape, Item>(
  declared: TableImport<Where>,
  table: ShortTable<NoInfer<CallWith<Where>>, Item>,
  store: (tx: Tx, call: NoInfer<CallWith<Where>>, records: Item[]) => Promise<unknown>,
): ApiRoute[] {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the compiler cannot follow a spread of generic shapes
  const { name, check, run, template } = declared as unknown as TableImport;
  const withWhere = (call: Upload) =>
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the input was parsed with the fields of `Where`
    call as Upload & { input: z.output<z.ZodObject<Where>> };

  async function read(call: Upload) {
    const { db, caller, input } = call;
    const content = await readUploadedTable(db, caller.accountId, input.file);
    return readShortTable(db, table, withWhere(call), { content, options: input.options });
  }

  return [
    route(check, async (call) => (await read(call)).reading),
    // This is not a `command`, because reading the file must not hold the embedded database's one connection.
    keyed(
      route(run, async (call) => {
        const { reading, records } = await read(call);
        const cause = reading.questions[0]?.text ?? reading.problems[0];
        if (cause) throw badField('file', { zh: cause, en: cause });
        if (records.length === 0)
          throw badField('file', { zh: '文件中没有记录', en: 'The file holds no records' });
        const action = { actor: call.actor, action: run.action };
        return auditedOnceIfKeyed(call, action, attemptOf(run, call), async (tx) => {
          await store(tx, withWhere(call), records);
          return { records: records.length };
        });
      }),
    ),
    route(template, ({ input, language, now }) => {
      const columns = Object.values(table.kind.fields).map((field) => ({
        header: templateHeaderOf(field, language),
        kind: 'text' as const,
      }));
      return download({ title: name[language], columns, batches: [] }, input.format, now());
    }),
  ];
}
