import type { Route } from '@evcs/domain/routes';

// The server compiles against this file, because src/routes.ts would bring in every React page.
export const routes: Route[];
