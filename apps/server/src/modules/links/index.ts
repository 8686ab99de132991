import { defineModule } from '../define-module.ts';
import { linkRoutes } from './routes.ts';

/** An operator's link: its access, URLs and options, and our calls to it. */
export const linksModule = defineModule({
  routes: linkRoutes,
});

export { obstacleOf } from './call-obstacle.ts';
export {
  CallFailure,
  type Calling,
  callOperator,
  failedCall,
  requireCallableLink,
  talkToOperator,
} from './call-operator.ts';
export { operatorClientOf } from './client/operator-client.ts';
export {
  pullAllStationsJob,
  pullProgressJob,
  pullStationsJob,
  pullStatisticsJob,
  pullStatusesJob,
} from './pull-jobs.ts';
