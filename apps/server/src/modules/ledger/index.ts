import { defineModule } from '../define-module.ts';
import { checkLedger } from './check-ledger.ts';
import { ledgerRoutes } from './routes.ts';
import { ledgerTables } from './tables.ts';

/** The double-entry ledger, wallets and operators' statements. */
export const ledgerModule = defineModule({
  routes: ledgerRoutes,
  tables: ledgerTables,
  checks: [checkLedger],
});

export { moveMoney, readWallets, type TransferOrigin, transferOriginOf } from './move-money.ts';
export { splitPayment, splitRefund, splitWithdrawal } from './split.ts';
