import { defineModule } from '../define-module.ts';
import { mapRoutes } from './routes.ts';

/** Stations and boundaries for the maps. */
export const mapsModule = defineModule({
  routes: mapRoutes,
});
