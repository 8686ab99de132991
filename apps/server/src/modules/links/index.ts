import { defineModule } from '../define-module.ts';
import { linkRoutes } from './routes.ts';

/** An operator's link: its access, URLs and options, and our calls to it. */
export const linksModule = defineModule({
  routes: linkRoutes,
});

export { readDialect, whyNotCallable, whyNotSpoken } from './call-obstacle.ts';
export {
  CallFailure,
  callOperator,
  failedCall,
  type OperatorCallContext,
  requireCallableLink,
  withOperatorPeer,
} from './call-operator.ts';
export { guardedAgent } from './client/guarded-http.ts';
export { operatorClientOf } from './client/operator-client.ts';
export {
  pullAllStationsJob,
  pullOwnersJob,
  pullProgressJob,
  pullStationsJob,
  pullStatisticsJob,
  pullStatusesJob,
} from './pull-jobs.ts';
