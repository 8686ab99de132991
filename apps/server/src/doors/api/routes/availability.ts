import type { ApiRoute } from '../route.ts';

export const availabilityRoutes: ApiRoute[] = [];
