import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';

/** The oldest browsers that the consoles run in. Government desktops on Kylin and UOS cannot be upgraded. */
const floor = ['chrome90', 'firefox91'];

async function buildPolyfills(): Promise<string> {
  const entry = join(import.meta.dirname, '../../../packages/ui/src/polyfills/polyfills.ts');
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: { write: false, target: floor, lib: { entry, formats: ['iife'], name: 'polyfills' } },
  });
  const [result] = [built].flat();
  if (!result || !('output' in result)) throw new Error('The polyfills were not built.');
  return result.output[0].code;
}

/** What the build's own lowering of syntax and CSS leaves undone. */
export function supportFloor(): Plugin {
  // It is a separate file, because the content security policy allows no inline script.
  const check = 'old-browser.js';
  return {
    name: 'evcs:support-floor',
    apply: 'build',
    config: () => ({ build: { target: floor } }),
    transform: {
      filter: { id: /\.css$/, code: /\ddvh/ },
      // The unit `dvh` is newer than the floor, and differs from `vh` only on phones.
      handler: (code) =>
        code.replaceAll(
          /(?<=[{;]\s*)([\w-]+)\s*:([^;{}]*\ddvh[^;{}]*)/g,
          (declaration, name: string, value: string) => {
            const plain = `${name}:${value.replaceAll(/(?<=\d)dvh/g, 'vh')}`;
            return name.startsWith('--evcs')
              ? declaration
              : name.startsWith('--')
                ? plain
                : `${plain};${declaration}`;
          },
        ),
    },
    async generateBundle() {
      this.emitFile({
        type: 'asset',
        fileName: check,
        source: readFileSync(join(import.meta.dirname, check)),
      });
      this.emitFile({ type: 'asset', fileName: 'polyfills.js', source: await buildPolyfills() });
    },
    transformIndexHtml: () => [{ tag: 'script', attrs: { src: `./${check}` }, injectTo: 'body' }],
  };
}
