import { execFile, type ExecFileException } from 'node:child_process';
import { mkdtempDisposable, open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import { Refusal } from '../refusal.ts';
import { faults, NotATable } from './faults.ts';
import { megabyte, type Usage } from './limits.ts';
import { mergeFollower } from './merged-cells.ts';
import type { Sheet, SheetRow } from './sheet-row.ts';
import type { XlsLine, XlsOutcome, XlsTask } from './xls-process.ts';

/** It is a .ts file among the sources, and a .js file in the bundle. */
const script = join(import.meta.dirname, `xls-process${extname(import.meta.filename)}`);

/** Files take turns, so that several uploads at once need no more memory than one. */
const inTurn = pLimit(1);

/**
 * Streams the rows of an .xls workbook, a SpreadsheetML file or a web page. SheetJS holds the whole
 * file in memory and blocks its thread, so it runs in a process of its own. That process writes the
 * rows to a temporary file and ends before the first of them is used.
 */
export async function* readXls(
  task: Omit<XlsTask, 'output'>,
  usage: Usage,
): AsyncGenerator<SheetRow> {
  await using directory = await mkdtempDisposable(join(tmpdir(), 'evcs-xls-'));
  const output = join(directory.path, 'rows');
  await inTurn(() => convert({ ...task, output }, usage));

  await using file = await open(output);
  let current: { sheet: Sheet; mergesOf: ReturnType<typeof mergeFollower> } | undefined;
  // Unlike readline, this splits only at line feeds, and reads no further ahead than one chunk.
  let rest = '';
  const chunks: AsyncIterable<string> = file.createReadStream({ encoding: 'utf8' });
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    for (const json of lines) {
      const item: XlsLine = JSON.parse(json);
      if ('sheet' in item) current = { sheet: item.sheet, mergesOf: mergeFollower(item.ranges) };
      else if (current)
        yield { ...item, sheet: current.sheet, merges: current.mergesOf(item.line, item.cells) };
    }
  }
}

async function convert(task: XlsTask, usage: Usage) {
  const { xlsMemoryBytes, xlsSeconds } = task.limits;
  const started = performance.now();
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [`--max-old-space-size=${Math.ceil(xlsMemoryBytes / megabyte)}`, script, JSON.stringify(task)],
    {
      // The process reads a stranger's file, and needs none of the server's secrets.
      env: {},
      timeout: Math.max(1, Math.ceil((xlsSeconds - usage.xlsSeconds) * 1000)),
      killSignal: 'SIGKILL',
    },
  ).catch((error: ExecFileException) => {
    if (error.killed) throw faults.tooSlow(xlsSeconds);
    // Node aborts at its own memory limit, and the system kills it at the machine's.
    if (['SIGABRT', 'SIGTRAP', 'SIGKILL'].includes(error.signal ?? ''))
      throw faults.tooMuchMemory(xlsMemoryBytes);
    throw error;
  });
  usage.xlsSeconds += (performance.now() - started) / 1000;
  const { refusal, isNotATable }: XlsOutcome = JSON.parse(stdout);
  if (refusal) throw new (isNotATable ? NotATable : Refusal)(400, refusal);
}
