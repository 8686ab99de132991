import type { ApiRoute } from '../route.ts';

export const roleRoutes: ApiRoute[] = [];
