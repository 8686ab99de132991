import type { Db } from '../../platform/db/db.ts';
import { Refusal } from '../../platform/refusal.ts';

/** The ids and names that a file sent for this operator must not carry. */
export async function findOtherOperators(db: Db, operatorId: string): Promise<Set<string>> {
  const operators = await db.selectFrom('operators').select(['id', 'name']).execute();
  const sender = operators.find(({ id }) => id === operatorId);
  if (!sender) {
    throw new Refusal(404, {
      zh: `运营商 ${operatorId} 不存在`,
      en: `There is no operator ${operatorId}; admit it with "evcs operator add"`,
    });
  }
  const others = new Set(operators.flatMap(({ id, name }) => [id, name]));
  others.delete(sender.id);
  others.delete(sender.name);
  return others;
}
