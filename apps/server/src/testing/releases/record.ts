import { existsSync } from 'node:fs';
import { cp, mkdtempDisposable, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { audiences } from '@evcs/domain/audiences';
import { registry } from '../../modules.ts';
import { backUp } from '../../platform/backup/back-up.ts';
import { readConfig } from '../../platform/config.ts';
import type { Database } from '../../platform/db/db.ts';
import { startEmbedded } from '../../platform/db/embedded/embedded.ts';
import { createLog } from '../../platform/monitoring/log.ts';
import { openServices } from '../../platform/services.ts';
import { version } from '../../platform/version.ts';
import { operatorId } from '../examples.ts';
import { openConsoles } from './consoles.ts';
import { type Expected, releasesDirectory, surface } from './folder.ts';
import type { OpenApi } from './openapi-breaks.ts';
import { facts, reads } from './reads.ts';
import { sampleNow as now, samplePassword as password, seedSample } from './sample.ts';

// Writes this version's folder in `releases`, which every later version is then tested against.

const secretKey = 'a generated key that guards nothing real';

const indented = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Indenting would triple it. A line for each path still shows in a diff what changed. */
function byPath({ paths, ...rest }: OpenApi): string {
  const lines = Object.entries(paths).map((entry) =>
    entry.map((part) => JSON.stringify(part)).join(':'),
  );
  return `${JSON.stringify(rest).slice(0, -1)},"paths":{\n${lines.join(',\n')}\n}}\n`;
}

/** Leaves the database open and to itself, as a backup of the embedded one needs it. */
async function recordRunning(database: Database, directory: string): Promise<void> {
  const write = (name: string, text: string) => writeFile(join(directory, name), text);
  const config = readConfig({ EVCS_LOG_LEVEL: 'error', EVCS_SECRET_KEY: secretKey });
  const given = { config, registry, log: createLog(config), demo: false, now: () => new Date(now) };
  await using services = await openServices({ ...database, close: async () => {} }, given);
  await using consoles = openConsoles(services, password);

  const keys = await seedSample(services);
  const expected: Expected = { now, secretKey, password, operatorId, keys, answers: [] };
  for (const read of reads) {
    const data = JSON.parse(JSON.stringify(await consoles.read(read), facts));
    expected.answers.push({ ...read, data });
  }
  await write('expected.json', indented(expected));
  await write('surface.json', indented(surface));
  for (const audience of audiences) {
    await write(`${audience}.openapi.json`, byPath(await consoles.openApi(audience)));
  }
}

const { overwrite } = parseArgs({ options: { overwrite: { type: 'boolean' } } }).values;
const folder = join(releasesDirectory, version);
if (existsSync(folder) && !overwrite) {
  console.error(
    `${version} is recorded. Raise the version or, if it is unreleased, add --overwrite.`,
  );
  process.exitCode = 1;
} else {
  await using draft = await mkdtempDisposable(join(tmpdir(), 'evcs-release-'));
  const database = await startEmbedded({});
  await recordRunning(database, draft.path);
  await backUp(database, { file: join(draft.path, 'backup.evcs') });
  await database.close();
  await rm(folder, { recursive: true, force: true });
  await cp(draft.path, folder, { recursive: true });
  console.log(folder);
}
