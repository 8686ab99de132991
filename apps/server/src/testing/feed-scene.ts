import { Peer } from '@evcs/cec102';
import type { InputOf } from '@evcs/contract/endpoint';
import { listFindings, listMessages } from '@evcs/contract/messages';
import type { Updateable } from 'kysely';
import type { Tables } from '../platform/db/tables.ts';
import { openFeed } from './feed.ts';
import { startPlatform } from './test-platform.ts';

/** A bill on the simulator's first connector, as the wire has it. */
export const wireBill = (orderNo: string, fields: object = {}): string =>
  JSON.stringify({
    StartChargeSeq: orderNo,
    ConnectorID: '0001011',
    StartTime: '2026-06-15 09:00:00',
    EndTime: '2026-06-15 10:00:00',
    TotalPower: 20,
    TotalElecMoney: 18,
    TotalSeviceMoney: 8,
    TotalMoney: 26,
    StopReason: 0,
    ...fields,
  });

export const wireStatus = (connectorCode: string, status: number): string =>
  JSON.stringify({ ConnectorStatusInfo: { ConnectorID: connectorCode, Status: status } });

/** A platform with its feed open, which a file's tests share by each taking operators of their own. */
export async function startFeedScene(env: Record<string, string> = {}) {
  const held = new AsyncDisposableStack();
  const platform = held.use(await startPlatform({ env: { EVCS_LOG_LEVEL: 'silent', ...env } }));
  const feed = held.use(await openFeed(platform));
  const admin = await platform.signedIn('admin');
  let count = 0;

  async function messages(filters: InputOf<typeof listMessages>) {
    await feed.flushLog();
    return (await admin.call(listMessages, { pageSize: 200, ...filters })).items;
  }

  async function newOperator() {
    const operator = await feed.link(`FEED${String(++count).padStart(5, '0')}`);
    const { operatorId, keys } = operator;
    async function getToken(signing = keys.inbound) {
      const options = { baseUrl: feed.url, operatorId, keys: signing, http: fetch };
      return new Peer({ ...options, now: platform.now }).token();
    }
    return {
      ...operator,
      getToken,
      bearer: async () => ({ authorization: `Bearer ${await getToken()}` }),
      messages: (filters: InputOf<typeof listMessages> = {}) =>
        messages({ operatorId, ...filters }),
      async quality() {
        await feed.flushLog();
        return admin.call(listFindings, { operatorId, pageSize: 200 });
      },
      orders: () =>
        platform.db
          .selectFrom('orders')
          .selectAll()
          .where('operatorId', '=', operatorId)
          .orderBy('orderNo')
          .execute(),
      async change(fields: Updateable<Tables['operators']>) {
        await platform.db
          .updateTable('operators')
          .set(fields)
          .where('id', '=', operatorId)
          .execute();
        feed.nextSecond();
      },
    };
  }

  return { platform, feed, admin, messages, newOperator, close: () => held.disposeAsync() };
}
