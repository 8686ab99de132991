import { defineModule } from '../define-module.ts';
import { searchRoutes } from './routes.ts';

/** The header's search, over the kinds that other modules declare. */
export const searchModule = defineModule({
  routes: searchRoutes,
});
