import { maxListTotal, type Page } from '@evcs/contract/list';
import { dataOf, type Get, type Query, signIn } from '../api.ts';
import type { Username } from '../load/parties.ts';
import type { Site } from '../part.ts';
import { commonFilters, findExamples, particularFilters, requiredOf } from './examples.ts';

interface Operation {
  parameters?: { name: string; required?: boolean; schema: { enum?: string[] } }[];
  responses: { 200?: { content?: Record<string, unknown> } };
}

export interface Call {
  path: string;
  username: Username;
  /** Empty for a call as its screen first makes it. */
  variant: string;
  /** Undefined where the loaded data has no record to ask for. */
  send?: () => Promise<Response>;
}

/** A call that takes longer has failed. */
const patienceMs = 10_000;

export const nameOf = ({ path, username, variant }: Call): string =>
  [path, variant, username !== 'admin' && `as ${username}`].filter(Boolean).join(', ');

/** Every GET that a port describes and answers in JSON: not downloads, nor live events. */
async function readsOf(get: Get) {
  const { paths } = (await (await get('/openapi.json')).json()) as {
    paths: Record<string, { get?: Operation }>;
  };
  return Object.entries(paths).flatMap(([path, { get: read }]) =>
    read?.responses[200]?.content?.['application/json']
      ? [{ path: path.replace(/^\/api/, ''), parameters: read.parameters ?? [] }]
      : [],
  );
}

/**
 * Each read as the administrator, or as the province's official where only that console has it, with each
 * sort, common filter and its last page. Then each as a city's official and as the largest operator.
 */
export async function listCalls(
  site: Site,
  paths: RegExp,
  { withVariants = true } = {},
): Promise<Call[]> {
  const examples = await findExamples(site);
  const calls: Call[] = [];
  for (const username of ['admin', 'gov', 'gov-city', 'operator'] as const) {
    const get = await signIn(site, username);
    for (const { path, parameters } of await readsOf(get)) {
      const isFirst = !calls.some((call) => call.path === path);
      if (!paths.test(path) || (username === 'gov' && !isFirst)) continue;
      const takes = (wanted: string) => parameters.find(({ name }) => name === wanted);
      const given =
        Object.entries(requiredOf(examples)).find(([start]) => path.startsWith(start))?.[1] ?? {};
      if (parameters.some(({ name, required }) => required && !(name in given))) {
        if (isFirst) calls.push({ path, username, variant: '' });
        continue;
      }

      const filled = path.replaceAll(/\{(\w+)\}/g, (_, name: string) => String(given[name]));
      const base = Object.fromEntries(Object.entries(given).filter(([name]) => takes(name)));
      const variants: Record<string, Query> = { '': {} };
      if (isFirst && withVariants) {
        for (const [variant, filter] of Object.entries(commonFilters)) {
          if (Object.keys(filter).every((name) => takes(name) && !(name in base)))
            variants[variant] = filter;
        }
        const sorts = takes('sort')?.schema.enum ?? [];
        // Every column downward, and the first upward too.
        for (const sort of sorts.filter((each, index) => index === 0 || each.startsWith('-'))) {
          variants[`sort=${sort}`] = { sort };
        }
        Object.assign(variants, particularFilters(examples)[path]);
        if (takes('sort')) {
          // A list that fails is reported when it is timed.
          const { total } = await dataOf<Page<unknown>>(get(filled, base, patienceMs)).catch(
            () => ({ total: 0 }),
          );
          variants['last page'] = { page: Math.ceil(Math.min(total || 1, maxListTotal) / 20) };
        }
      }
      for (const [variant, query] of Object.entries(variants)) {
        calls.push({
          path,
          username,
          variant,
          send: () => get(filled, { ...base, ...query }, patienceMs),
        });
      }
    }
  }
  return calls;
}
