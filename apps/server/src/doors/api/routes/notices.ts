import type { ApiRoute } from '../route.ts';

export const noticeRoutes: ApiRoute[] = [];
