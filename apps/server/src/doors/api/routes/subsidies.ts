import type { ApiRoute } from '../route.ts';

export const subsidyRoutes: ApiRoute[] = [];
