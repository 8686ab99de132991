import type { ApiRoute } from '../route.ts';

export const departmentRoutes: ApiRoute[] = [];
