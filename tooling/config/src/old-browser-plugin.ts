import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const fileName = 'old-browser.js';

/** Adds the warning as a file of its own: the content security policy allows no inline script. */
export function warnOldBrowsers(): Plugin {
  return {
    name: 'evcs:warn-old-browsers',
    apply: 'build',
    generateBundle() {
      const source = readFileSync(join(import.meta.dirname, fileName));
      this.emitFile({ type: 'asset', fileName, source });
    },
    transformIndexHtml: () => [
      { tag: 'script', attrs: { src: `./${fileName}` }, injectTo: 'body' },
    ],
  };
}
