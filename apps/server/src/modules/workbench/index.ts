import { defineModule } from '../define-module.ts';
import { workbenchRoutes } from './routes.ts';

/** The staff's overview of feeds and of what needs doing. */
export const workbenchModule = defineModule({
  routes: workbenchRoutes,
});
