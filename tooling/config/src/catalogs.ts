import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { getConfig } from '@lingui/conf';

export const linguiConfigPath = join(import.meta.dirname, '../lingui.config.ts');
export const linguiConfig = getConfig({ configPath: linguiConfigPath });

export const macroImport = /from ['"]@lingui\/(?:core|react)\/macro['"]/;

/** The nearest `locales` folder above a source file, and at the furthest `src/locales`. */
export function localesFolderOf(file: string): string {
  const parent = dirname(file);
  const folder = join(parent, 'locales');
  const isLast = basename(parent) === 'src' || parent === file;
  return isLast || existsSync(folder) ? folder : localesFolderOf(parent);
}
