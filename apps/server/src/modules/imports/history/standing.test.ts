import { checkImport, createImport, getImport, runImport } from '@evcs/contract/imports';
import { operatorAccessStatus } from '@evcs/domain/enums';
import { expect, test } from 'vitest';
import { operatorId } from '../../../testing/examples.ts';
import { sendFile } from '../../../testing/send-file.ts';
import type { TestClient } from '../../../testing/test-client.ts';
import { startPlatform } from '../../../testing/test-platform.ts';

const { off, testing } = operatorAccessStatus.code;
const file = '订单号,开始时间,结束时间,充电量\nA1,2026-06-01 08:00,2026-06-01 09:00,10\n';
const announcement = { operatorId, kind: 'orders', fileName: 'a.csv', fileBytes: 10 } as const;

test.each([
  [/frozen/, { frozen: true }, false],
  [/switched off/, { accessStatus: off }, false],
  [/still testing/, { accessStatus: testing }, true],
])(
  'an operator that is %s cannot import, though staff can for it',
  async (cause, change, mayCheck) => {
    await using platform = await startPlatform();
    await platform.addOperator(operatorId);
    async function check(client: TestClient) {
      const id = await sendFile(client, file);
      await platform.runJobs();
      await client.call(checkImport, { id, options: {} });
      await platform.runJobs();
      return { id };
    }
    const own = await platform.signedIn('operator', { kind: 'operator', operatorId });
    const checked = await check(own);
    await platform.db.updateTable('operators').set(change).execute();

    expect(await own.attempt(runImport, checked)).toMatchObject({
      code: 409,
      msg: expect.stringMatching(cause),
    });
    expect((await own.call(getImport, checked)).obstacle).toMatch(cause);
    expect((await own.attempt(createImport, announcement)).code === 409).toBe(!mayCheck);
    expect((await own.attempt(checkImport, { ...checked, options: {} })).code === 409).toBe(
      !mayCheck,
    );

    const admin = await platform.signedIn('admin');
    const byStaff = await check(admin);
    await admin.call(runImport, byStaff);
    await platform.runJobs();
    expect(await admin.call(getImport, byStaff)).toMatchObject({ state: 'done', created: 1 });
  },
);
