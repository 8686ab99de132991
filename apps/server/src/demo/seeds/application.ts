import { linkMode, operatorType } from '@evcs/domain/enums';
import { minutesAfter } from '@evcs/domain/time';
import { generatePassword, hashPassword } from '../../modules/identity/index.ts';
import { transact } from '../../platform/db/transact.ts';
import type { Services } from '../../platform/services.ts';

const phone = '10000000109';

/** A company that waits for review. Does nothing once any has applied. */
export const seedApplication = ({ db, now }: Services): Promise<void> =>
  transact(db, async (tx) => {
    if (await tx.selectFrom('operatorApplications').select('id').limit(1).executeTakeFirst())
      return;
    const createdAt = minutesAfter(now(), -95);
    const { id: accountId } = await tx
      .insertInto('accounts')
      .values({
        audience: 'operator',
        username: 'demo-applicant',
        displayName: '演示申请人',
        phone,
        passwordHash: await hashPassword(generatePassword()),
        status: 'requested',
        createdAt,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await tx
      .insertInto('operatorApplications')
      .values({
        accountId,
        operatorId: 'DEMO00009',
        name: '示例壬社区充电',
        type: operatorType.code.private,
        creditCode: '913300000000000090',
        linkMode: linkMode.code.feed,
        contact: `演示申请人 ${phone}`,
        createdAt,
      })
      .execute();
  });
