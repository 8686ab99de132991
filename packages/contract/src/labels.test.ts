import { isRecord } from '@evcs/domain/json';
import { expect, test } from 'vitest';

declare global {
  interface ImportMeta {
    /** Vitest provides it. This package loads neither Vite's types nor Node's. */
    glob: (patterns: string[], options: { eager: true }) => Record<string, Record<string, unknown>>;
  }
}

const files = import.meta.glob(['./*.ts', '!./*.test.ts'], { eager: true });

test('no label is declared in two places', () => {
  // A table may reuse another table's label, so the same object counts once.
  const declared = new Map<unknown, string>();
  for (const [name, table] of Object.values(files).flatMap((file) => Object.entries(file))) {
    if (!/labels$/i.test(name) || !isRecord(table)) continue;
    for (const [key, label] of Object.entries(table)) declared.set(label, `${name}.${key}`);
  }
  const byWording = Map.groupBy(declared, ([label]) => JSON.stringify(label));
  const repeated = [...byWording.values()].filter((places) => places.length > 1);

  expect(declared.size).toBeGreaterThan(100);
  expect(repeated.map((places) => places.map(([, place]) => place))).toEqual([]);
});
