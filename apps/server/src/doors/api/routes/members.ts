import type { ApiRoute } from '../route.ts';

export const memberRoutes: ApiRoute[] = [];
