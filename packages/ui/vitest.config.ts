import { defineConfig } from 'vitest/config';

// Vitest empties style sheets unless told otherwise, and one test reads one.
export default defineConfig({ test: { css: { include: [/mantine\.css/] } } });
