import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const root = join(import.meta.dirname, '../../..');
const server = 'apps/server/src';

const refused = [
  ['packages/domain/src/a.ts', '@evcs/contract/orders'],
  ['packages/domain/src/b.ts', 'react'],
  ['packages/domain/src/c.ts', 'node:fs'],
  ['packages/contract/src/a.ts', '@evcs/api-client'],
  ['packages/access/src/a.ts', '@evcs/ui/page'],
  ['packages/ui/src/a.ts', '@evcs/shell'],
  ['packages/ui/src/b.ts', '@tanstack/react-router'],
  ['packages/shell/src/a.ts', '@evcs/feature-orders'],
  ['packages/features/orders/src/a.ts', '@evcs/feature-assets'],
  ['packages/features/orders/src/b.ts', '@evcs/shell'],
  ['packages/features/orders/src/c.ts', '../../assets/src/screens.ts'],
  ['packages/features/orders/src/d.ts', '@tanstack/react-router'],
  ['apps/operator/src/a.ts', '@evcs/operations/routes'],
  ['apps/operator/src/routes.ts', '@evcs/shell'],
  ['apps/operations/src/routes.ts', 'react'],
  ['packages/features/orders/src/screens.ts', '@evcs/ui'],
  ['packages/features/stats/src/screens.ts', '@evcs/feature-orders'],
  [`${server}/transports/http/a.ts`, '@evcs/ui'],
  [`${server}/transports/cli/a.ts`, '../../demo/start.ts'],
  [`${server}/transports/http/b.ts`, '../../modules/orders/queries.ts'],
  [`${server}/modules/orders/d.ts`, '../../testing/database.ts'],
  [`${server}/modules/orders/a.ts`, '../assets/queries.ts'],
  [`${server}/modules/orders/b.ts`, '../../modules/assets/queries.ts'],
  [`${server}/modules/orders/c.ts`, '../../modules.ts'],
  [`${server}/modules/orders/deep/a.ts`, '../../assets/queries.ts'],
  [`${server}/platform/db/a.ts`, '../../modules/orders/bill.ts'],
] as const;

const allowed = [
  ['packages/contract/src/z.ts', '@evcs/domain/money'],
  ['packages/shell/src/z.ts', '@tanstack/react-router'],
  ['packages/features/orders/src/z.ts', '@evcs/ui/page'],
  ['apps/operator/src/main.tsx', '@evcs/shell'],
  ['apps/government/src/routes.ts', '@evcs/feature-orders'],
  ['packages/features/assets/src/screens.ts', '@evcs/domain/screens'],
  [`${server}/main.ts`, './demo/start.ts'],
  [`${server}/transports/cli/serve.ts`, '../../demo/start.ts'],
  [`${server}/transports/http/z.ts`, '@evcs/operator/routes'],
  [`${server}/demo/z.ts`, '@evcs/simulator'],
  [`${server}/transports/http/y.ts`, '../../modules/orders/index.ts'],
  [`${server}/modules/orders/y.ts`, '../assets/index.ts'],
  [`${server}/modules/orders/deep/y.ts`, '../../assets/index.ts'],
  [`${server}/modules/orders/z.ts`, '../../platform/services.ts'],
  [`${server}/modules/orders/deep/z.ts`, '../bill.ts'],
  [`${server}/modules/orders/z.test.ts`, '../assets/queries.ts'],
  [`${server}/testing/z.ts`, '../transports/http/app.ts'],
] as const;

const tree = mkdtempSync(join(tmpdir(), 'evcs-lint-'));
let flagged: string[];

beforeAll(() => {
  const config = readFileSync(join(root, '.oxlintrc.json'), 'utf8');
  writeFileSync(
    join(tree, '.oxlintrc.json'),
    config.replace('"typeAware": true', '"typeAware": false'),
  );
  for (const [file, source] of [...refused, ...allowed]) {
    mkdirSync(dirname(join(tree, file)), { recursive: true });
    writeFileSync(join(tree, file), `import { x } from '${source}';\nexport const y = x;\n`);
  }
  const oxlint = join(root, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd: tree });
  const report: { diagnostics: { code: string; filename: string }[] } = JSON.parse(String(stdout));
  flagged = report.diagnostics
    .filter(({ code }) => code.includes('no-restricted-imports'))
    .map(({ filename }) => filename);
}, 60_000);

afterAll(() => rmSync(tree, { recursive: true }));

test.each(refused)('%s may not import %s', (file) => {
  expect(flagged).toContain(file);
});

test.each(allowed)('%s may import %s', (file) => {
  expect(flagged).not.toContain(file);
});
