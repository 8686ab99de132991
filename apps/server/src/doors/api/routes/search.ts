import { search } from '@evcs/contract/search';
import { findHits } from '../../../modules/search/find-hits.ts';
import { route } from '../route.ts';

export const searchRoutes = [
  route(search, async ({ db, viewer, input }) => ({ list: await findHits(db, viewer, input.q) })),
];
