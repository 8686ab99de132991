import { lingui } from '@lingui/vite-plugin';
import react from '@vitejs/plugin-react';
import { gzip } from 'libdeflate';
import type { Plugin, PluginOption, Rolldown, UserConfig } from 'vite';
import { compression, defineAlgorithm } from 'vite-plugin-compression2';
import { compileCatalogs, importCatalogs } from './catalog-plugin.ts';
import { linguiConfigPath } from './catalogs.ts';
import { supportFloor } from './browser-floor.ts';
import { helpPages } from './help-pages.ts';

/**
 * Every zod schema refers to the code that turns it into JSON Schema. Only the server's OpenAPI needs that, so
 * a console gets functions that throw in its place, which saves 5 kB.
 */
function dropJsonSchema(): Plugin {
  return {
    name: 'evcs:drop-json-schema',
    apply: 'build',
    transform: {
      filter: { id: /zod\/v4\/core\/(json-schema-processors|to-json-schema)\.js$/ },
      handler(code) {
        const names = [...code.matchAll(/^export (?:const|function) (\w+)/gm)].map(
          ([, name = '']) => name,
        );
        // A `create…Method` function is called early, and gives the function that does the work.
        const exports = names.map(
          (name) =>
            `export const ${name} = ${name.startsWith('create') ? '() => absent' : 'absent'};`,
        );
        return [
          `const absent = () => { throw new Error('A console has no JSON Schema'); };`,
          ...exports,
        ].join('\n');
      },
    },
  };
}

/** Recharts looks its scales up by name, which keeps all of D3's in the bundle. Charts here use only these three. */
function dropUnusedScales(): Plugin {
  return {
    name: 'evcs:drop-unused-scales',
    apply: 'build',
    transform: {
      filter: { id: /victory-vendor\/es\/d3-scale\.js$/ },
      handler: () => `export { scaleBand, scaleLinear, scalePoint } from 'd3-scale';`,
    },
  };
}

/** These files and their imports make up the signed-in shell and the parts of a list. */
const signedIn = [
  /shell\/src\/(routing\/router\.tsx|session\/load-session\.ts)$/,
  /ui\/src\/(list\/list-page|filters\/filters|figures\/key-figure|forms\/confirm-dialog)\.tsx$/,
  /ui\/src\/theme\/toasts\.tsx$/,
  /domain\/src\/enums\/(assets|equipment)\.ts$/,
  /ui\/src\/(figures\/standard-figures|forms\/use-command)\.ts$/,
];

const operatorHome = /\/(operator-home|notices-due|own-(grade|claims|feed|first-steps))\.tsx$/;

/** Left alone, the bundler cuts the shared code into a hundred files, each compressed by itself. */
const chunkGroups = (audience: string): Rolldown.CodeSplittingGroup[] => [
  // This group holds only the sign-in page's own files. Their imports go to the next group, because
  // the shell needs them too.
  {
    name: 'sign-in',
    test: /shell\/src\/sign-in\/(?!entrance-paths|steps|other-ways\/(callback-page|social-sign-in))/,
    includeDependenciesRecursively: false,
  },
  { name: 'start', test: /\/index\.html$|shell\/src\/sign-in\/sign-in-page\.tsx$/ },
  { name: 'signed-in', test: (id) => signedIn.some((pattern) => pattern.test(id)) },
  // An operator's home is made of panels from five features, which would arrive as sixty small files.
  { name: 'home', test: (id) => audience === 'operator' && operatorHome.test(id) },
];

/** The consoles are listed in the order of their ports. */
const consoles = ['operations', 'government', 'operator'] as const;

/** `npm run dev` keeps the server this far above the consoles' ports. */
const devServerOffset = 10;

/** React, Lingui's macros and the catalogs: for the consoles, Storybook and tests alike. */
export function reactPlugins(): PluginOption[] {
  return [
    importCatalogs(),
    compileCatalogs(),
    lingui({ configPath: linguiConfigPath, macroTransform: true }),
    react(),
  ];
}

/**
 * Only files that nobody edits: a copy of `config.json` or `index.html` would hide a later
 * edit. Only gzip: browsers ask for Brotli over HTTPS alone, and a stock nginx cannot serve it.
 */
const compressCode = () =>
  compression({
    include: [/^static\/.*\.(js|css)$/, /^(old-browser|polyfills)\.js$/],
    // Its highest level writes ordinary gzip, 4% smaller than zlib's.
    algorithms: [defineAlgorithm(async (code) => Buffer.from(gzip(Buffer.from(Object(code)), 12)))],
    filename: '[path][base].gz',
  });

export function consoleConfig({ audience }: { audience: (typeof consoles)[number] }): UserConfig {
  const port = Number(process.env.EVCS_PORT || 10_000) + consoles.indexOf(audience);
  return {
    base: './',
    plugins: [
      reactPlugins(),
      supportFloor(),
      helpPages(audience),
      dropJsonSchema(),
      dropUnusedScales(),
      compressCode(),
    ],
    clearScreen: false,
    build: {
      outDir: 'dist',
      assetsDir: 'static',
      reportCompressedSize: false,
      modulePreload: { polyfill: false },
      // MapLibre is one module of this size. The browser tests hold the real budgets.
      chunkSizeWarningLimit: 1200,
      rolldownOptions: { output: { codeSplitting: { groups: chunkGroups(audience) } } },
    },
    server: {
      host: '127.0.0.1',
      port,
      strictPort: true,
      proxy: { '/api': `http://127.0.0.1:${port + devServerOffset}` },
    },
  };
}
