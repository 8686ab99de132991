import type { ApiRoute } from '../route.ts';

export const systemLogRoutes: ApiRoute[] = [];
