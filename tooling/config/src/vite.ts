import { lingui } from '@lingui/vite-plugin';
import react from '@vitejs/plugin-react';
import type { PluginOption, UserConfig } from 'vite';
import { compileCatalogs, importCatalogs } from './catalog-plugin.ts';
import { linguiConfigPath } from './catalogs.ts';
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

export function consoleConfig({ audience }: { audience: (typeof consoles)[number] }): UserConfig {
  const port = Number(process.env.EVCS_PORT || 10_000) + consoles.indexOf(audience);
  return {
    base: './',
    plugins: [reactPlugins(), warnOldBrowsers()],
    clearScreen: false,
    build: { outDir: 'dist', assetsDir: 'static', reportCompressedSize: false },
    server: {
      host: '127.0.0.1',
      port,
      strictPort: true,
      proxy: { '/api': `http://127.0.0.1:${port + devServerOffset}` },
    },
  };
}
