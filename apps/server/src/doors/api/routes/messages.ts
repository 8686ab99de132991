import type { ApiRoute } from '../route.ts';

export const messageRoutes: ApiRoute[] = [];
