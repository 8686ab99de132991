import { getPulls, pullNow, testLink } from '@evcs/contract/pulls';
import { operatorAccessStatus } from '@evcs/domain/enums';
import { requireOperatorInScope } from '../../../modules/operators/queries.ts';
import { readLink } from '../../../modules/operators/read-link.ts';
import { obstacleOf } from '../../../modules/pulls/call-obstacle.ts';
import { findPulls } from '../../../modules/pulls/queries.ts';
import { queuePull } from '../../../modules/pulls/queue-pull.ts';
import { audited } from '../../../platform/audit.ts';
import { limitRate } from '../../../platform/rates/rate-limit.ts';
import { requireCallableLink } from '../../../workflows/pulls/call-operator.ts';
import { tryLink } from '../../../workflows/operators/test-link.ts';
import { command, route } from '../route.ts';

const perOperator = { max: 20, minutes: 1 };

export const pullRoutes = [
  route(getPulls, async (call) => {
    const { db, viewer, language } = call;
    const { id, accessStatus } = await requireOperatorInScope(db, viewer.scope, call.input.id);
    const link = await readLink(db, call, id);
    return {
      obstacle: (link && obstacleOf(link)?.[language]) ?? null,
      isTesting: accessStatus === operatorAccessStatus.code.testing,
      pulls: await findPulls(db, id, language),
    };
  }),

  command(pullNow, async ({ tx, input, ...call }) => {
    const { id } = await requireOperatorInScope(tx, call.viewer.scope, input.id);
    await requireCallableLink({ ...call, db: tx }, id);
    await limitRate(tx, `pull-now ${id}`, perOperator, call.now());
    await queuePull(tx, call.jobs, id, input.kind);
    return null;
  }),

  // Not a command, whose transaction would stay open while the operator answers.
  route(testLink, async (call) => {
    const { db, actor, now } = call;
    const { id } = await requireOperatorInScope(db, call.viewer.scope, call.input.id);
    await limitRate(db, `test-link ${id}`, perOperator, now());
    await audited(call, { actor, action: testLink.action, subject: id }, async () => {});
    return tryLink(call, id);
  }),
];
