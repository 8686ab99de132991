import { defineModule } from '../define-module.ts';
import { operatorRoutes } from './routes.ts';
import { operatorSearch } from './search.ts';
import { operatorTables } from './tables.ts';

/** The directory of operators, their keys, and applications to join. */
export const operatorsModule = defineModule({
  routes: operatorRoutes,
  tables: operatorTables,
  search: [operatorSearch],
});

export { addOperator } from './add-operator.ts';
export { readChecklist } from './feed-progress.ts';
export { rotateKeys } from './keys/issue-keys.ts';
export { type Link, readLink, readLinks } from './keys/read-link.ts';
export { setOutbound, setOutboundKeys } from './keys/set-outbound.ts';
export {
  billCounters,
  hasFeedOn,
  isHeard,
  lastBillAt,
  lastStationPushAt,
  lastStatusAt,
  silenceMs,
} from './last-heard.ts';
export {
  changeOperator,
  lockBatch,
  lockOperator,
  lockOperatorForEdit,
  needsWholeScope,
  OperatorsBusy,
} from './lock-operator.ts';
export {
  notifyOperator,
  notifyStaff,
  type OperatorChange,
  withMessage,
} from './operator-notices.ts';
export { operatorInScope, requireOperatorInScope } from './queries.ts';
export { editLinkOptions } from './save-operator.ts';
export { presentStanding } from './standing.ts';
