import { expect, test } from 'vitest';

const sources = import.meta.glob<string>(
  ['../../../*/src/**/*.tsx', '../forms/controls.ts', '../../../features/*/src/**/*.tsx'],
  { query: '?raw', import: 'default', eager: true },
);
const sheets = Object.keys(
  import.meta.glob('../../node_modules/@mantine/core/styles/*.css', { exhaustive: true }),
);
const [listed] = Object.values(
  import.meta.glob<string>('./mantine.css', { query: '?raw', import: 'default', eager: true }),
);

test('every Mantine component in use has its styles, in mantine.css or beside its use', () => {
  const imports = Object.values(sources)
    .join()
    .match(/import \{[^}]*\} from '@mantine\/core'/g);
  const files = [...new Set(imports?.join().match(/\b[A-Z]\w+/g))].map((name) => `/${name}.css`);
  const needed = files.filter((file) => sheets.some((sheet) => sheet.endsWith(file)));
  expect(needed).toContain('/Button.css');
  const imported = [listed, ...Object.values(sources)].join();
  expect(needed.filter((file) => !imported.includes(file))).toEqual([]);
});
