import { defineModule } from '../define-module.ts';
import { workbenchRoutes } from './routes.ts';

/** The staff's overview of feeds, and every account's to-do list. */
export const workbenchModule = defineModule({
  routes: workbenchRoutes,
});
