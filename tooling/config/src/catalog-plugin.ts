import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createCompilationErrorMessage, createCompiledCatalog, getFormat } from '@lingui/cli/api';
import { normalizePath, type Plugin } from 'vite';
import { linguiConfig, localesFolderOf, macroImport } from './catalogs.ts';

/** Makes a file that uses a macro import its catalog, so that messages travel with their chunk. */
export function importCatalogs(): Plugin {
  return {
    name: 'evcs:import-catalogs',
    enforce: 'pre',
    transform: {
      filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ }, code: macroImport },
      handler(code, id) {
        const catalog = normalizePath(join(localesFolderOf(id), 'zh.po'));
        if (!existsSync(catalog)) return undefined;
        // Imports are hoisted, and one at the end moves no line of the source map.
        return { code: `${code}\nimport ${JSON.stringify(`${catalog}?catalog`)};`, map: null };
      },
    },
  };
}

/** Turns `zh.po` into a module that registers both languages: its source text is the English. */
export function compileCatalogs(): Plugin {
  return {
    name: 'evcs:compile-catalogs',
    enforce: 'pre',
    transform: {
      filter: { id: /zh\.po\?catalog$/ },
      async handler(_code, id) {
        const format = await getFormat(linguiConfig.format, 'en');
        const entries = Object.entries((await format.read(id.replace('?catalog', ''), 'zh')) ?? {});
        const en = entries.map(([key, { message = key }]) => [key, message] as const);
        const zh = entries.map(
          ([key, { message = key, translation }]) => [key, translation || message] as const,
        );
        return {
          code: `import { i18n } from '@lingui/core';
i18n.load({ en: ${compile('en', en)}, zh: ${compile('zh', zh)} });`,
          map: { mappings: '' },
          moduleType: 'js',
          moduleSideEffects: true,
        };
      },
    },
  };
}

function compile(locale: string, messages: (readonly [string, string])[]): string {
  const { source, errors } = createCompiledCatalog(locale, Object.fromEntries(messages), {
    namespace: 'json',
  });
  if (errors.length > 0) throw new Error(createCompilationErrorMessage(locale, errors));
  const { messages: compiled }: { messages: unknown } = JSON.parse(source);
  return JSON.stringify(compiled);
}
