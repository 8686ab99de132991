import { availableParallelism, cpus, totalmem } from 'node:os';
import { query } from './database.ts';
import { counted } from './measure.ts';
import type { Figure, Site } from './part.ts';

export async function describeRun({ url, size }: Site): Promise<string> {
  const settings = await query<{ name: string; value: string }>(
    url,
    `select name, split_part(current_setting(name), ' ', 1) as value
    from unnest(array['server_version', 'fsync', 'synchronous_commit', 'shared_buffers']) name`,
  );
  return [
    `${counted(size.stations)} stations, ${counted(size.connectors)} connectors and ${counted(size.orders)} orders, all generated.`,
    `${availableParallelism()} cores (${cpus()[0]?.model}) and ${Math.round(totalmem() / 2 ** 30)} GB,`,
    `shared by the benchmark, the server (from its sources, on Node ${process.versions.node})`,
    `and PostgreSQL (${settings.map(({ name, value }) => `${name} ${value}`).join(', ')}).`,
  ].join(' ');
}

function table(rows: Record<string, string | number>[]): string {
  const headers = Object.keys(rows[0] ?? {});
  return [headers, headers.map(() => '---'), ...rows.map((row) => Object.values(row))]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

/** On one line, to fit a table's cell. */
export const causeOf = (error: unknown): string =>
  (error instanceof Error ? [error.message, error.cause].filter(Boolean).join(': ') : String(error))
    .replaceAll(/[\s|]+/g, ' ')
    .slice(0, 200);

export const failedPart = (work: string, error: unknown): Figure => ({
  work,
  result: `failed: ${causeOf(error)}`,
  baseline: '',
  target: '',
  met: false,
});

const outcomes = (figures: Figure[]): string =>
  table(
    figures.map(({ work, result, baseline, target, met }) => ({
      Work: work,
      Result: result,
      Baseline: baseline,
      Target: target,
      Outcome: met ? 'met' : '**missed**',
    })),
  );

export function partAsMarkdown(name: string, figures: Figure[]): string {
  const details = figures.flatMap(({ details: rows }) => (rows?.length ? [table(rows)] : []));
  return `${[`## ${name}`, ...details, outcomes(figures)].join('\n\n')}\n`;
}

export const summaryAsMarkdown = (run: string, figures: Figure[]): string =>
  ['## Summary', run, outcomes(figures)].join('\n\n');
