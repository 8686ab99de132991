import { search, type SearchHit } from '@evcs/contract/search';
import type { Services } from '../../platform/services.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { route } from '../../transports/http/route.ts';

async function findHits(
  { db, registry, viewer }: Services & { viewer: Viewer },
  text = '',
): Promise<SearchHit[]> {
  if (!text) return [];
  const found = registry.searchKinds
    .filter(({ permission }) => !permission || viewer.permissions.includes(permission))
    .map(async ({ kind, name, find }) =>
      (await find(db, viewer, text)).map((hit) => ({
        kind,
        kindName: name[viewer.language],
        ...hit,
      })),
    );
  return (await Promise.all(found)).flat();
}

export const searchRoutes = [
  route(search, async (call) => ({ list: await findHits(call, call.input.q) })),
];
