import { dialectOf } from '@evcs/cec102';
import { getPulls, pullNow, testLink } from '@evcs/contract/pulls';
import { operatorAccessStatus } from '@evcs/domain/enums';
import { audited } from '../../platform/audit.ts';
import { limitRate } from '../../platform/rates/durable-limits.ts';
import { command, route } from '../../transports/http/route.ts';
import { requireCallableLink, whyNotCallable } from '../links/index.ts';
import { readLink, requireOperatorInScope } from '../operators/index.ts';
import { findPulls, pulledInterfaces } from './queries.ts';
import { queuePull } from './record-pull.ts';
import { tryLink } from './test-link.ts';

const perOperator = { max: 20, minutes: 1 };

export const pullRoutes = [
  route(getPulls, async (call) => {
    const { db, viewer, language } = call;
    const { id, accessStatus } = await requireOperatorInScope(db, viewer.scope, call.input.id);
    const link = await readLink(db, call, id);
    return {
      obstacle: (link && whyNotCallable(link)?.[language]) ?? null,
      isTesting: accessStatus === operatorAccessStatus.code.testing,
      pulls: await findPulls(db, id, dialectOf(link?.linkOptions.dialect), language),
    };
  }),

  command(pullNow, async ({ tx, input, ...call }) => {
    const { id } = await requireOperatorInScope(tx, call.viewer.scope, input.id);
    await requireCallableLink({ ...call, db: tx }, id, pulledInterfaces[input.kind]);
    await limitRate(tx, `pull-now ${id}`, perOperator, call.now());
    await queuePull(tx, call.jobs, id, input.kind);
    return null;
  }),

  // This is not a command, because a command's transaction would stay open while the operator answers.
  route(testLink, async (call) => {
    const { db, actor, now } = call;
    const { id } = await requireOperatorInScope(db, call.viewer.scope, call.input.id);
    await limitRate(db, `test-link ${id}`, perOperator, now());
    await audited(call, { actor, action: testLink.action, subject: id }, async () => {});
    return tryLink(call, id);
  }),
];
