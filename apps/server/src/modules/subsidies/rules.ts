import { codes } from '@evcs/contract/envelope';
import type { TermsInput } from '@evcs/contract/subsidies';
import { formatYuan } from '@evcs/domain/money';
import type { Province } from '@evcs/domain/regions';
import { isAnyOf } from '../../platform/db/bulk.ts';
import { hasId } from '../../platform/db/conditions.ts';
import type { Tx } from '../../platform/db/db.ts';
import { badField, notFound, requireVersion } from '../../platform/refusal.ts';
import { readTerms } from './terms.ts';

type RuleInput = TermsInput & { name: string };

const columnsOf = (input: RuleInput, province: Province) => ({
  name: input.name,
  terms: readTerms(input, province),
  budgetFen: input.budget,
});

/** Take the members' locks first. */
export async function lockRules(tx: Tx, ids: Iterable<number>): Promise<void> {
  await tx
    .selectFrom('subsidyRules')
    .select('id')
    .where(isAnyOf('id', ids))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

export async function addRule(tx: Tx, province: Province, input: RuleInput, now: Date) {
  const { id } = await tx
    .insertInto('subsidyRules')
    .values({ ...columnsOf(input, province), createdAt: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { id: String(id) };
}

export async function editRule(
  tx: Tx,
  province: Province,
  input: RuleInput & { id: string; version?: number },
) {
  const { id, usedFen, version } = await tx
    .selectFrom('subsidyRules')
    .select(['id', 'usedFen', 'version'])
    .where(hasId('id', input.id))
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
  requireVersion({ version }, input);
  if (input.budget < usedFen) {
    const used = formatYuan(usedFen);
    const text = {
      zh: `预算不能低于已用的 ${used} 元`,
      en: `The budget cannot be below the ¥${used} already used`,
    };
    throw badField('budget', text, codes.conflict);
  }
  await tx
    .updateTable('subsidyRules')
    .set(columnsOf(input, province))
    .where('id', '=', id)
    .execute();
  return { id: input.id };
}

export async function setRuleDisabled(tx: Tx, { id, disabled }: { id: string; disabled: boolean }) {
  await tx
    .updateTable('subsidyRules')
    .set({ disabled })
    .where(hasId('id', id))
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
  return { id };
}
