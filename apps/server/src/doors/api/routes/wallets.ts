import type { ApiRoute } from '../route.ts';

export const walletRoutes: ApiRoute[] = [];
