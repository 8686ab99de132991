import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { robotRoutes } from './routes.ts';
import { robotTables } from './tables.ts';
import { postToRobot, postToRobotJob } from './tell-robot.ts';

/** Operators' DingTalk and WeCom robots, for those who do not sit at the window. */
export const robotsModule = defineModule({
  routes: robotRoutes,
  tables: robotTables,
  jobs: [worker(postToRobotJob, (run) => postToRobot(run, run.data.operatorId))],
});

export { tellOperator } from './tell-operator.ts';
