import type { ApiRoute } from '../route.ts';
import { assetRoutes } from './assets.ts';
import { operatorRoutes } from './operators.ts';
import { orderRoutes } from './orders.ts';
import { sessionRoutes } from './session.ts';
import { siteRoutes } from './site.ts';
import { statsRoutes } from './stats.ts';

export const apiRoutes: ApiRoute[] = [
  ...sessionRoutes,
  ...siteRoutes,
  ...operatorRoutes,
  ...assetRoutes,
  ...orderRoutes,
  ...statsRoutes,
];
