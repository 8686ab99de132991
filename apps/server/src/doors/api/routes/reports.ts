import type { ApiRoute } from '../route.ts';

export const reportRoutes: ApiRoute[] = [];
