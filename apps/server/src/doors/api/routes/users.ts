import type { ApiRoute } from '../route.ts';

export const userRoutes: ApiRoute[] = [];
