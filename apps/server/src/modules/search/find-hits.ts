import type { SearchHit } from '@evcs/contract/search';
import type { Db } from '../../platform/db/db.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { members } from './kinds/members.ts';
import { operators } from './kinds/operators.ts';
import { orders } from './kinds/orders.ts';
import { piles } from './kinds/piles.ts';
import { stations } from './kinds/stations.ts';

/** In the order that their hits are shown. */
const kinds = [operators, stations, piles, orders, members];

export async function findHits(db: Db, viewer: Viewer, text = ''): Promise<SearchHit[]> {
  if (!text) return [];
  const found = kinds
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
