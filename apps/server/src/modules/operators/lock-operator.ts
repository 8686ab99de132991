import { codes } from '@evcs/contract/envelope';
import type { Tx } from '../../platform/db/db.ts';
import { Refusal } from '../../platform/refusal.ts';

/**
 * Whatever changes an operator's assets, booked orders or statistics takes this lock first.
 * Its changes then go one after another, while other operators' go on beside them.
 */
export async function lockOperator(tx: Tx, operatorId: string): Promise<void> {
  await tx
    .selectFrom('operators')
    .select('id')
    .where('id', '=', operatorId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(
      () =>
        new Refusal(codes.notFound, {
          zh: `运营商 ${operatorId} 不存在`,
          en: `There is no operator ${operatorId}`,
        }),
    );
}
