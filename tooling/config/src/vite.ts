import { lingui } from '@lingui/vite-plugin';
import react from '@vitejs/plugin-react';
import type { PluginOption, UserConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { compileCatalogs, importCatalogs } from './catalog-plugin.ts';
import { linguiConfigPath } from './catalogs.ts';
import { chunkGroups } from './chunks.ts';
import { warnOldBrowsers } from './old-browser-plugin.ts';

/** In the order of their ports. */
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
  compression({ include: [/^static\/.*\.(js|css)$/, /^old-browser\.js$/], algorithms: ['gzip'] });

export function consoleConfig({ audience }: { audience: (typeof consoles)[number] }): UserConfig {
  const port = Number(process.env.EVCS_PORT || 10_000) + consoles.indexOf(audience);
  return {
    base: './',
    plugins: [reactPlugins(), warnOldBrowsers(), compressCode()],
    clearScreen: false,
    build: {
      outDir: 'dist',
      assetsDir: 'static',
      reportCompressedSize: false,
      modulePreload: { polyfill: false },
      // MapLibre is one module of this size. The browser tests hold the real budgets.
      chunkSizeWarningLimit: 1200,
      rolldownOptions: { output: { codeSplitting: { groups: chunkGroups } } },
    },
    server: {
      host: '127.0.0.1',
      port,
      strictPort: true,
      proxy: { '/api': `http://127.0.0.1:${port + devServerOffset}` },
    },
  };
}
