import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Text } from '@evcs/domain/text';
import { Refusal } from '../refusal.ts';
import { type Archive, unpack } from './archive.ts';
import { faults, NotATable } from './faults.ts';
import type { SheetLimits } from './limits.ts';
import { isBlank, type Sheet, type SheetRow } from './sheet-row.ts';

/** Files that macOS, Windows and Office make by themselves. */
const systemFile = /(^|\/)(__MACOSX\/|(\.DS_Store|Thumbs\.db|desktop\.ini|(~\$|\._)[^/]*)$)/i;
/** A member with such a name was meant as a table, so the zip is not read without it. */
const tableName = /\.(csv|tsv|xls[xm]?|et)$/i;
const workbookName = /\.xls[xm]?$/i;

interface Options {
  limits: SheetLimits;
  onSkipped: ((name: string, cause: Text) => void) | undefined;
  openMember: (path: string) => Promise<AsyncIterable<SheetRow>>;
}

/** Streams the rows of each member in turn. Only one member at a time is unpacked, to a temporary file. */
export async function* readZip(
  archive: Archive,
  { limits, onSkipped, openMember }: Options,
): AsyncGenerator<SheetRow> {
  const members = archive
    .getEntries()
    .map((entry) => ({ entry, name: entry.path.replaceAll('\\', '/').replaceAll(/\p{Cc}/gu, ' ') }))
    .filter(({ entry, name }) => entry.type !== 'directory' && !name.endsWith('/'))
    .filter(({ name }) => !systemFile.test(name));
  if (members.length > limits.members) throw faults.tooManyMembers(limits.members);

  await using directory = await mkdtempDisposable(join(tmpdir(), 'evcs-zip-'));
  // A member's name is never used as a path, because it could lead out of the directory.
  const path = join(directory.path, 'member');
  let hasTable = false;
  for (const { entry, name } of members) {
    try {
      if (entry.type === 'symlink') throw faults.document();
      if (entry.uncompressedSize > limits.fileBytes) throw faults.tooLarge(limits.fileBytes);
      await writeFile(path, unpack(archive, entry));
      if (entry.uncompressedSize === 0 && workbookName.test(name)) throw faults.damagedWorkbook();

      let current: { own: Sheet; named: Sheet } | undefined;
      for await (const row of entry.uncompressedSize > 0 ? await openMember(path) : []) {
        if (isBlank(row)) continue;
        if (current?.own !== row.sheet) {
          const sheetName = row.sheet.name === null ? name : `${name} / ${row.sheet.name}`;
          current = { own: row.sheet, named: { ...row.sheet, name: sheetName } };
        }
        yield { ...row, sheet: current.named };
      }
      if (current) hasTable = true;
      else onSkipped?.(name, faults.empty().text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!(error instanceof NotATable) || tableName.test(name))
        throw faults.inMember(name, error.text);
      onSkipped?.(name, error.text);
    }
  }
  if (!hasTable) throw faults.noTableInZip();
}
