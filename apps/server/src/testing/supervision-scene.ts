import * as assessments from '@evcs/contract/assessments';
import { createAttachment } from '@evcs/contract/attachments';
import type { OrderSource } from '@evcs/domain/orders';
import { addDays, periodKeysBetween, startOfDay } from '@evcs/domain/time';
import { sql } from 'kysely';
import { saveStations } from '../modules/asset-changes/save-stations.ts';
import type { StationDraft } from '../modules/assets/index.ts';
import { silenceMs } from '../modules/operators/index.ts';
import { type Bill, bookBills } from '../modules/orders/index.ts';
import { ensureMonths } from '../platform/db/partitions.ts';
import { readRows } from '../platform/sheets/read-rows.ts';
import { sampleFile } from '../platform/sheets/sample-files.ts';
import { aStation, at, hangzhou, operatorId, otherOperatorId } from './examples.ts';
import type { TestClient } from './test-client.ts';
import { startPlatform } from './test-platform.ts';

export const anOldStation = (code: string, fields: Partial<StationDraft> = {}) =>
  aStation(code, { inServiceOn: '2025-01-01', ...fields });

export const uploadTable = async (client: TestClient, table: string | Buffer) =>
  (
    await client.call(createAttachment, {
      name: 'table.csv',
      bytes: Buffer.byteLength(table),
      content: Buffer.from(table).toString('base64'),
      isTable: true,
    })
  ).id;

/** A call's code and message, as `409 The window has closed`. */
export async function causeOf(client: TestClient, ...call: Parameters<TestClient['attempt']>) {
  const { code, msg } = await client.attempt(...call);
  return `${code} ${msg}`;
}

/** Two operators and the officials over them, for tests that pass through months. It begins in December 2025. */
export async function startSupervision() {
  const platform = await startPlatform({ now: '2025-12-01T12:00:00+08:00' });
  const { db } = platform;
  await platform.addOperator(operatorId, '示例甲');
  await platform.addOperator(otherOperatorId, '示例乙');
  return {
    platform,
    /** A sign-in ends when the clock jumps, so a test signs in again after this. */
    goTo: (time: string) => platform.setNow(at(time.includes('T') ? time : `${time}T12:00`)),
    province: () => platform.signedIn('supervisor'),
    city: (code = hangzhou) =>
      platform.signedIn('supervisor', { kind: 'regions', regionCodes: [code] }),
    operator: (id = operatorId) =>
      platform.signedIn('operator', { kind: 'operator', operatorId: id }),
    save: (stations: StationDraft[], whose = operatorId) =>
      saveStations(platform, { operatorId: whose, stations }),
    stationId: async (code: string) =>
      String(
        (
          await db
            .selectFrom('stations')
            .select('id')
            .where('code', '=', code)
            .executeTakeFirstOrThrow()
        ).id,
      ),
    book: (bills: Bill[], whose = operatorId, source: OrderSource = 'feed') =>
      bookBills(platform, { operatorId: whose, source, bills }),

    /** In place of months of reports: the operator's statuses are known for just this time. */
    hear: (from: Date, until: Date, whose = operatorId) =>
      db
        .insertInto('statusSpells')
        .values({
          operatorId: whose,
          startedAt: from,
          lastSeenAt: new Date(until.getTime() - silenceMs),
        })
        .execute(),
    async logStatuses(statuses: { connector: string; status: number; at: Date }[]) {
      const days = periodKeysBetween('month', '2025-12-01', '2026-06-01');
      await ensureMonths(
        db,
        'connector_state_log',
        days.map((month) => startOfDay(addDays(`${month}-01`, 1))),
      );
      await sql`insert into connector_state_log (connector_id, status, at)
        select connectors.id, given.status, given.at
        from jsonb_to_recordset(${JSON.stringify(statuses)}::text::jsonb) given (connector text, status integer, at timestamptz)
        join connectors on code = connector`.execute(db);
    },

    /** Runs a trial to its end, and gives its id. */
    async trial(official: TestClient, period = '2026-Q1', scheme?: string) {
      const { id } = await official.call(assessments.createAssessment, { period, scheme });
      await platform.runJobs();
      return id;
    },

    /** A workbook's bytes, and the cells of each of its sheets. */
    async download(
      client: TestClient,
      url: string,
      audience: 'government' | 'operator' = 'government',
    ) {
      const app = await platform.server(audience);
      const headers = { token: client.token, 'accept-language': 'en' };
      const { statusCode, rawPayload, body } = await app.inject({ url: `/api${url}`, headers });
      if (statusCode !== 200) throw new Error(`${url} answered ${body}`);
      const rows = await Array.fromAsync(readRows(sampleFile(rawPayload)));
      const sheet = (name: string) =>
        rows.filter((row) => row.sheet.name === name).map(({ cells }) => cells);
      return { bytes: rawPayload, sheet, text: rows.flatMap(({ cells }) => cells).join('|') };
    },
    [Symbol.asyncDispose]: () => platform[Symbol.asyncDispose](),
  };
}

export type SupervisionScene = Awaited<ReturnType<typeof startSupervision>>;
