import type { ApiRoute } from '../route.ts';

export const mapRoutes: ApiRoute[] = [];
