import type { ApiRoute } from '../route.ts';

export const workbenchRoutes: ApiRoute[] = [];
