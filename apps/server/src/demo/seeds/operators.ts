import { linkMode } from '@evcs/domain/enums';
import { addOperator } from '../../modules/operators/add-operator.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Services } from '../../platform/services.ts';
import { operators } from '../world/operators.ts';

export async function seedOperators(tx: Tx, services: Services): Promise<void> {
  const stored = await tx.selectFrom('operators').select('id').execute();
  for (const [index, { id, name, type, sendsFiles }] of operators.entries()) {
    if (stored.some((each) => each.id === id)) continue;
    await addOperator(tx, services, {
      id,
      name,
      type,
      linkMode: sendsFiles ? linkMode.code.file : linkMode.code.feed,
      contactName: '示例联系人',
      contactPhone: `1000000010${index + 1}`,
      address: `浙江省示例路${index + 1}号`,
    });
  }
}
