import { defineModule } from '../define-module.ts';
import { paymentRoutes } from './routes.ts';
import { paymentTables } from './tables.ts';

/** Money that enters a wallet and then pays the member's unpaid orders: recharges and approved subsidies. */
export const paymentsModule = defineModule({
  routes: paymentRoutes,
  tables: paymentTables,
});

export { approveApplications, rejectApplications } from './decide-subsidies.ts';
export { creditRecharge, recordRecharge, undoRecharge } from './recharge.ts';
export { markRejected } from './recharges.ts';
