import type { ApiRoute } from '../route.ts';

export const importRoutes: ApiRoute[] = [];
