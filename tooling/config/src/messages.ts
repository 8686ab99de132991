import { globSync, readFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { getCatalogs } from '@lingui/cli/api';
import { linguiConfig, localesFolderOf, macroImport } from './catalogs.ts';

type Catalog = Awaited<ReturnType<typeof getCatalogs>>[number];

/** Rewrites each `zh.po` under a folder to hold exactly its sources' messages. */
export async function extractMessages(root: string, under: string): Promise<string[]> {
  const catalogs = await findCatalogs(root);
  const problems: string[] = [];
  for (const catalog of catalogs) {
    const file = catalog.getFilename('zh');
    if (!resolve(file).startsWith(join(under, sep))) continue;
    const made = await catalog.make({
      clean: true,
      overwrite: false,
      locale: ['zh'],
      orderBy: 'message',
    });
    if (!made) throw new Error(`The sources of ${file} could not be read.`);
    const missing = Object.values(made.zh ?? {}).filter(({ translation }) => !translation);
    if (missing.length > 0)
      problems.push(`${relative(root, file)}: ${missing.length} to translate`);
  }
  return problems;
}

/** Names each missing, stale or conflicting translation, and writes nothing. */
export async function checkMessages(root: string): Promise<string[]> {
  const problems: string[] = [];
  const seen = new Map<string, { file: string; translation: string }>();
  for (const catalog of await findCatalogs(root)) {
    const file = relative(root, catalog.getFilename('zh'));
    const used = await catalog.collect();
    if (!used) throw new Error(`The sources of ${file} could not be read.`);
    const stored = (await catalog.read('zh')) ?? {};

    for (const [id, { message = id }] of Object.entries(used)) {
      const translation = stored[id]?.obsolete ? undefined : stored[id]?.translation;
      const other = seen.get(id);
      if (!translation) problems.push(`${file}: "${message}" has no translation`);
      else if (!other) seen.set(id, { file, translation });
      // Catalogs share one table in the browser, where the last to load would win.
      else if (other.translation !== translation) {
        problems.push(
          `${file}: "${message}" is "${translation}", but "${other.translation}" in ${other.file}; agree on one, or give the message a context`,
        );
      }
    }
    for (const [id, { message = id }] of Object.entries(stored)) {
      if (!used[id]) problems.push(`${file}: "${message}" is no longer used`);
    }
  }
  return problems;
}

function findCatalogs(root: string): Promise<Catalog[]> {
  const files = globSync('{apps,packages}/**/src/**/*.{ts,tsx,po}', {
    cwd: root,
    exclude: ['**/node_modules', '**/dist', '**/*.{test,stories}.*'],
  }).map((file) => join(root, file));
  const isCatalog = (file: string) => file.endsWith('.po');
  const relevant = files.filter(
    (file) => isCatalog(file) || macroImport.test(readFileSync(file, 'utf8')),
  );
  const catalogs = [...Map.groupBy(relevant.toSorted(), localesFolderOf)].map(
    ([folder, members]) => ({
      path: join(folder, '{locale}'),
      include: members.filter((file) => !isCatalog(file)),
      exclude: [],
    }),
  );
  return getCatalogs({ ...linguiConfig, catalogs });
}
