import type { ApiRoute } from '../route.ts';

export const equipmentRoutes: ApiRoute[] = [];
