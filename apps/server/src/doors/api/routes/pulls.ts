import type { ApiRoute } from '../route.ts';

export const pullRoutes: ApiRoute[] = [];
