import { consoleConfig } from '@evcs/config/vite';

const config = consoleConfig({ audience: 'operations' });

export default {
  ...config,
  root: 'console',
  build: { ...config.build, outDir: '../dist', emptyOutDir: true },
};
