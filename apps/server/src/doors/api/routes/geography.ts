import type { ApiRoute } from '../route.ts';

export const geographyRoutes: ApiRoute[] = [];
