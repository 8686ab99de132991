import { reactPlugins } from '@evcs/config/vite';
import { defineConfig } from 'vite';

export default defineConfig({ plugins: reactPlugins() });
