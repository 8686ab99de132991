import { execFileSync } from 'node:child_process';
import { startPostgres } from '@evcs/config/postgres';
import { Command, Option } from 'commander';
import { serve } from './evcs.ts';
import { interrupted } from './interrupt.ts';
import { freshen, loadProvince, type Province } from './load/load-province.ts';
import type { Figure, Site } from './part.ts';
import { defaultParts, type PartName, parts } from './parts.ts';
import { describeRun, failedPart, partAsMarkdown, summaryAsMarkdown } from './report.ts';
import { sizeOf } from './size.ts';
import { step } from './step.ts';

interface Options {
  quick: boolean;
  only: PartName[];
  paths: RegExp;
  dir?: string;
  json?: boolean;
}

/** The rest is as PostgreSQL comes, so every commit waits for the disk. */
const measuring = { shared_buffers: '2GB', max_wal_size: '8GB' };
const loading = {
  ...measuring,
  fsync: 'off',
  full_page_writes: 'off',
  autovacuum: 'off',
  wal_level: 'minimal',
  max_wal_senders: 0,
};

/** A query that the benchmark has given up on must not run on beside the next calls. */
const limits = { EVCS_QUERY_SECONDS: 10 };

async function run({ quick, only, paths, dir, json }: Options): Promise<void> {
  await using cluster = await startPostgres({ dir, settings: loading });
  const load = (divisor: number) =>
    loadProvince(cluster.url, `province_${divisor}`, sizeOf(divisor));
  const [small, large] = await Promise.all([load(quick ? 100 : 10), load(quick ? 10 : 1)]);
  await cluster.stop();
  // Or the system would still be writing out the load while commits are timed.
  execFileSync('sync');
  await cluster.start(measuring);

  await using servers = new AsyncDisposableStack();
  const open = async (province: Province): Promise<Site> => {
    await freshen(province);
    return { ...province, server: servers.use(await serve(province.url, limits)) };
  };
  const bench = { tenth: await open(small), full: await open(large), quick, paths };
  const description = await describeRun(bench.full);
  const figures: Figure[] = [];
  for (const name of only) {
    const measured = await step(name, () => parts[name](bench)).catch((error: unknown) => {
      interrupted.throwIfAborted();
      console.error(error);
      process.exitCode = 1;
      return [failedPart(name, error)];
    });
    figures.push(...measured);
    // Standard output is kept for the JSON, where that is asked for.
    console[json ? 'error' : 'log'](partAsMarkdown(name, measured));
  }
  console.log(
    json ? JSON.stringify({ description, figures }) : summaryAsMarkdown(description, figures),
  );
}

await new Command('npm run bench --')
  .description(
    'Measure a generated province on a PostgreSQL of its own, each figure beside its baseline.',
  )
  .option('--quick', 'at a tenth of the size', false)
  .addOption(
    new Option('--only <parts...>', 'what to measure')
      .choices(Object.keys(parts))
      .default(defaultParts),
  )
  .option('--paths <pattern>', 'only the calls whose path matches', (text) => new RegExp(text), /./)
  .option('--dir <folder>', 'keep the loaded databases here, and use them again')
  .option('--json', 'print JSON in place of Markdown')
  .action(run)
  .parseAsync()
  .catch((error: unknown) => {
    if (!interrupted.aborted) throw error;
    process.exitCode = 130;
  });
