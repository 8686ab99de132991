import { defineModule } from '../define-module.ts';
import { ownerRoutes } from './routes.ts';
import { ownerTables } from './tables.ts';

/** The companies that run stations, as each operator names them. */
export const ownersModule = defineModule({ routes: ownerRoutes, tables: ownerTables });

export { findOwnersOf, ownerCreditCode, ownerName, stationOwnerCode } from './queries.ts';
export { registerOwners, type StatedOwner } from './register-owners.ts';
