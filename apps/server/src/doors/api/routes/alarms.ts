import type { ApiRoute } from '../route.ts';

export const alarmRoutes: ApiRoute[] = [];
