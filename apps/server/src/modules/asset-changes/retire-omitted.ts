import { everything, type Scope } from '@evcs/domain/scope';
import { hasId } from '../../platform/db/conditions.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/refusal.ts';
import {
  askIfTooMuch,
  closeRetirement,
  findOmitted,
  markMissing,
  type PulledList,
  retire,
  selectRetirements,
} from '../assets/index.ts';
import { postNotice } from '../notices/index.ts';
import { lockOperator, requireOperatorInScope } from '../operators/index.ts';
import { followChanges, followRelease } from './follow-changes.ts';

async function askToConfirm(
  tx: Tx,
  now: Date,
  question: Pick<Row<'retirements'>, 'operatorId' | 'stations' | 'connectors' | 'allConnectors'>,
) {
  const { operatorId, stations, connectors, allConnectors } = question;
  const { name } = await requireOperatorInScope(tx, everything, operatorId);
  for (const audience of ['operations', 'operator'] as const) {
    await postNotice(tx, {
      audience,
      permission: 'station:edit',
      kind: 'alarm',
      operatorId,
      title: {
        zh: `请确认${name}的设施是否退出`,
        en: `Confirm whether assets of ${name} are retired`,
      },
      body: {
        zh: `全量同步缺少 ${stations} 座充电站，共涉及 ${allConnectors} 个充电枪中的 ${connectors} 个。数量过多，平台未作退出处理。若属实请确认；若是接口有误，修复后再同步即可。`,
        en: `A complete pull lacked ${stations} stations, and ${connectors} of ${allConnectors} connectors in all. That is too many to believe, so nothing was retired. Confirm it if it is true, or mend the feed and pull again.`,
      },
      link: { target: 'assetChanges', query: {} },
      postedAt: now,
    });
  }
}

/**
 * After a complete pull, retires what it omitted, or asks first if that is too much. The caller holds the
 * operator's lock. Returns the codes of the stations that are newly missing.
 */
export async function retireOmitted(
  tx: Tx,
  operatorId: string,
  list: PulledList,
  now: Date,
): Promise<string[]> {
  const origin = { operatorId, source: 'pull', now } as const;
  const missing = await markMissing(tx, operatorId, list.stationCodes, now);
  // A pile that moves away from a missing station is not lost with it.
  await followRelease(tx, origin, []);
  const omitted = await findOmitted(tx, operatorId, list);
  const question = await askIfTooMuch(tx, operatorId, omitted, now);
  if (!question) await followChanges(tx, origin, await retire(tx, omitted, now));
  else if (question.isNew) await askToConfirm(tx, now, question);
  return missing;
}

export async function confirmOmitted(tx: Tx, scope: Scope, id: string, now: Date): Promise<null> {
  const find = () =>
    selectRetirements(tx, scope)
      .where(hasId('retirements.id', id))
      .executeTakeFirstOrThrow(notFound);
  const { operatorId } = await find();
  await lockOperator(tx, operatorId);
  const question = await find();
  await followChanges(
    tx,
    { operatorId, source: 'pull', now },
    await retire(tx, question.omitted, now),
  );
  await closeRetirement(tx, question.id);
  return null;
}
