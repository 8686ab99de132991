import type { ApiRoute } from '../route.ts';

export const linkRoutes: ApiRoute[] = [];
