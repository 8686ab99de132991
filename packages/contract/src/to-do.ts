import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { nothing } from './base/fields.ts';

const count = z.int().nullable();

export const toDo = z
  .object({
    dangers: count.describe('Open equipment alarms that endanger people'),
    alarms: count,
    ordersInError: count,
    conflicts: count,
    doubtedOrders: count,
    dateChanges: count,
    retirements: count,
    applications: count,
    urls: count,
    robots: count,
    liveRequests: count,
    accountRequests: count,
    recharges: count,
    subsidies: count,
    noticesToIssue: count,
    repliesToReview: count,
    extensionsToDecide: count,
    noticesToAcknowledge: count,
    noticesToReply: count,
    overdueNotices: count,
    openFindings: count.describe('Of the data audit'),
    claimsToSubmit: count,
    claimsToReview: count,
    programmesToPublicise: count,
    programmesToApprove: count,
    programmesToPay: count,
    grantsToRecover: count,
    appealsToDecide: count,
    assessmentsToFinalise: count,
    assessmentsToCheck: count.describe('Published, and still open to appeal'),
  })
  .describe('Null where the account has no part in the matter');
export type ToDoCounts = z.output<typeof toDo>;

export const getToDo = endpoint({
  method: 'GET',
  path: '/to-do',
  summary: 'How much of each kind of work waits for this account',
  access: 'signed-in',
  input: nothing,
  output: toDo,
});
