import type { ApiRoute } from '../route.ts';

export const searchRoutes: ApiRoute[] = [];
