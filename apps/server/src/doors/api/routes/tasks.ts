import type { ApiRoute } from '../route.ts';

export const taskRoutes: ApiRoute[] = [];
