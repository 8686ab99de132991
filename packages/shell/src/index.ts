export type { Views } from './console-store.ts';
export { startConsole } from './start-console.tsx';
