import { type Company, dialectOf, speaks } from '@evcs/cec102';
import { creditCode as validCreditCode } from '@evcs/contract/registration';
import { transact } from '../../platform/db/transact.ts';
import { RunFailure } from '../../platform/jobs/job-kind.ts';
import {
  callOperator,
  pullOwnersJob,
  requireCallableLink,
  whyNotCallable,
} from '../links/index.ts';
import { type QualityFinding, recordFindings } from '../messages/index.ts';
import { lockOperator, readLink } from '../operators/index.ts';
import { registerOwners } from '../owners/index.ts';
import { isRequestRefused, type PullContext } from './pull-attempt.ts';

const pageSize = 50;
const maxPages = 200;

/** Does nothing for a link that may not be called, or whose dialect has no list of companies. */
export async function queueOwnersPull(services: PullContext, operatorId: string): Promise<void> {
  const link = await readLink(services.db, services, operatorId);
  if (!link || whyNotCallable(link)) return;
  if (!speaks(dialectOf(link.linkOptions.dialect), 'query_operator_info')) return;
  await services.jobs.enqueue(services.db, pullOwnersJob, { operatorId });
}

function storeCompanies(
  { db, now }: PullContext,
  operatorId: string,
  companies: Company[],
  isTesting: boolean,
) {
  const findings: QualityFinding[] = [];
  const owners = companies.map(({ code, name, creditCode: sent }) => {
    const creditCode = validCreditCode.safeParse(sent).data;
    if (sent && !creditCode) {
      findings.push({
        kind: 'unreadableValue',
        field: 'OperatorUSCID',
        example: `OperatorID ${code}: "${sent}"`,
      });
    }
    return { code, name, creditCode };
  });
  return transact(db, async (tx) => {
    await lockOperator(tx, operatorId);
    if (!isTesting) await registerOwners(tx, operatorId, owners);
    await recordFindings(tx, operatorId, findings, now());
  });
}

/** Stores each page of companies as it comes, until one is empty or repeats. A company that is left out stays. */
export async function pullOwners(
  services: PullContext,
  operatorId: string,
): Promise<RunFailure | undefined> {
  const { isTesting } = await requireCallableLink(services, operatorId);
  const seen = new Set<string>();
  let [statedPages, statedTotal] = [0, 0];

  for (let page = 1; page <= maxPages; page++) {
    const reply = await callOperator(services, operatorId, 'query_operator_info', {
      page,
      pageSize,
    }).catch((error: unknown) => {
      // Many operators refuse a page past the last one.
      if (!isRequestRefused(error) || page <= Math.max(1, statedPages)) throw error;
    });
    statedPages = reply?.pageCount ?? statedPages;
    statedTotal = Math.max(statedTotal, reply?.total ?? 0);
    const added = (reply?.companies ?? []).filter(({ code }) => !seen.has(code));
    if (added.length === 0) {
      if (seen.size >= statedTotal) return undefined;
      const zh = `ItemSize 为 ${statedTotal}，实际只收到 ${seen.size} 家单位`;
      const en = `ItemSize is ${statedTotal}, but only ${seen.size} companies came`;
      return new RunFailure({ zh, en }, { isPartial: true });
    }
    for (const { code } of added) seen.add(code);
    await storeCompanies(services, operatorId, added, isTesting);
  }
  const endless = {
    zh: `超过 ${maxPages} 页，已停止`,
    en: `Stopped at the limit of ${maxPages} pages`,
  };
  return new RunFailure(endless, { isPartial: true });
}
