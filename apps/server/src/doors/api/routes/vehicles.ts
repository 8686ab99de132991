import type { ApiRoute } from '../route.ts';

export const vehicleRoutes: ApiRoute[] = [];
