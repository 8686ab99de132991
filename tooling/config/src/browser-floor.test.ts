import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '../../..');

/** The build lowers none of these. */
const tooNew = {
  css: /color-mix\(|:has\(|subgrid|^\s*(translate|rotate|scale):/m,
  tsx: /color-mix\(|\ddvh|<dialog/,
};

test.for(['css', 'tsx'] as const)(
  'no .%s file needs more than the oldest browsers have, outside @supports',
  (kind) => {
    const files = globSync(`packages/{*,features/*}/src/**/*.${kind}`, { cwd: root }).filter(
      (file) => !file.includes('.stories.'),
    );
    const unguarded = (file: string) =>
      readFileSync(join(root, file), 'utf8').replaceAll(/^( *)@supports[^]*?^\1\}/gm, '');
    expect(files.length).toBeGreaterThan(50);
    expect(files.filter((file) => tooNew[kind].test(unguarded(file)))).toEqual([]);
  },
);
