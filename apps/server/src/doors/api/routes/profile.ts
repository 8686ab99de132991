import type { ApiRoute } from '../route.ts';

export const profileRoutes: ApiRoute[] = [];
