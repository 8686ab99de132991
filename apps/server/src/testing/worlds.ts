import { type Scope } from '@evcs/domain/scope';
import { saveStations } from '../modules/asset-changes/save-stations.ts';
import { auditData } from '../modules/data-audit/index.ts';
import { recordEquipmentAlarms } from '../modules/equipment-alarms/index.ts';
import { recordMessages } from '../modules/messages/record-messages.ts';
import { bookBills } from '../modules/orders/bills/book-bills.ts';
import { recordPower } from '../modules/power/index.ts';
import { draftNotice, issueNotice } from '../modules/rectifications/index.ts';
import { audited } from '../platform/audit.ts';
import { transact } from '../platform/db/transact.ts';
import { aBill, aStation, hangzhou, ningbo, xihu, yinzhou } from './examples.ts';
import type { TestPlatform } from './test-platform.ts';
import {
  appeal,
  publish,
  startTrial,
  storeMarks,
  workOnAssessment,
} from '../modules/assessments/index.ts';
import type { Acting } from '../modules/identity/index.ts';
import type { Tx } from '../platform/db/db.ts';
import { createProgramme } from '@evcs/contract/grant-programmes';
import { draftProgramme, open, workOnProgramme } from '../modules/grants/index.ts';

/** One operator in one city. Every name and code in a world holds its marker. */
interface World {
  marker: string;
  operatorId: string;
  cityCode: string;
  countyCode: string;
}

export const inside: World = {
  marker: 'INSIDE',
  operatorId: 'INSIDE001',
  cityCode: hangzhou,
  countyCode: xihu,
};

export const outside: World = {
  marker: 'OUTSIDE',
  operatorId: 'OUTSIDE01',
  cityCode: ningbo,
  countyCode: yinzhou,
};

/** The collections whose records belong to no place or operator. Any other needs a seeder below. */
export const unscopedCollections = [
  // An attachment has its record's scope, and the tests of each such record check that.
  '/attachments',
  // A scheme names no station or operator. Its own tests check who may use and edit it.
  '/assessment-schemes',
  '/boundaries',
  '/roles',
  '/menus',
  '/announcements',
  '/members',
  '/recharges',
  '/payments',
  '/subsidy-rules',
  '/subsidies',
  '/tasks',
  // An account sees only its own.
  '/profile/api-keys',
  // These belong to regions and name no operator. The tests of targets check their scope.
  '/targets',
  '/townships',
  '/vehicle-counts',
  '/vehicles',
];

/** Takes a step as the supervisor of the world's county, who has the world's marker for a name. */
const actIn = <Result>(
  { db, jobs, now, province }: TestPlatform,
  { operatorId, marker, countyCode }: World,
  step: (tx: Tx, acting: Acting, stationId: number) => Promise<Result>,
) =>
  transact(db, async (tx) => {
    const station = await tx
      .selectFrom('stations')
      .select('id')
      .where('operatorId', '=', operatorId)
      .executeTakeFirstOrThrow();
    const { id: accountId } = await tx
      .selectFrom('accounts')
      .select('id')
      .where('displayName', '=', marker)
      .executeTakeFirstOrThrow();
    const scope: Scope = { kind: 'regions', regionCodes: [countyCode] };
    const viewer = { scope, permissions: [], language: 'en' as const };
    return step(tx, { viewer, caller: { accountId }, jobs, now, province }, station.id);
  });

const seeders: ((platform: TestPlatform, world: World) => Promise<unknown>)[] = [
  (platform, { operatorId, marker }) => platform.addOperator(operatorId, `${marker} operator`),

  (platform, { operatorId, marker, countyCode }) =>
    saveStations(platform, {
      operatorId,
      stations: [
        aStation(marker, {
          areaCode: countyCode,
          inServiceOn: '2026-01-01',
          details: { ownerId: `${marker}-owner` },
          owner: { name: `${marker} company` },
          tariff: [{ fromSecond: 0, electricityPrice: 8000, servicePrice: 4000 }],
        }),
      ],
    }),

  (platform, { operatorId, marker }) => {
    const connectorCode = `${marker}-1-1`;
    const bills = [
      aBill(`${marker}-booked`, { connectorCode }),
      aBill(`${marker}-held`, { connectorCode, energyWh: -1 }),
    ];
    return bookBills(platform, { operatorId, source: 'feed', bills });
  },

  async (platform, { operatorId, marker }) => {
    const at = { stationCode: marker, arrivedAt: platform.now() };
    const connectors = [{ connectorCode: `${marker}-1-1`, watts: 1000 }];
    const piles = [{ pileCode: `${marker}-1`, connectors }];
    await recordPower(platform, { operatorId, reports: [{ ...at, piles }] });
    const alarm = { ...at, isRaised: true, level: 1, note: marker };
    const reports = [alarm, { ...alarm, stationCode: `${marker}-unknown` }];
    await recordEquipmentAlarms(platform, { operatorId, reports });
  },

  async ({ db, now }, { marker, countyCode }) => {
    const scope: Scope = { kind: 'regions', regionCodes: [countyCode] };
    const account = {
      username: `${marker}-program`,
      displayName: `${marker} program`,
      passwordHash: '',
      scope,
      createdAt: now(),
    };
    const { id } = await db
      .insertInto('accounts')
      .values({ ...account, audience: 'government' })
      .returning('id')
      .executeTakeFirstOrThrow();
    const key = {
      name: marker,
      tokenHash: marker,
      ending: '',
      permissions: [],
      endsOn: '2099-01-01',
    };
    await db
      .insertInto('apiKeys')
      .values({ ...key, accountId: id, scope, createdAt: now() })
      .execute();
  },

  async ({ db, now }, { operatorId, marker }) => {
    const account = { username: `${marker}-applicant`, displayName: marker, passwordHash: '' };
    const { id } = await db
      .insertInto('accounts')
      .values({ ...account, audience: 'operator', status: 'requested', createdAt: now() })
      .returning('id')
      .executeTakeFirstOrThrow();
    const company = { name: marker, type: 2, creditCode: marker, linkMode: 1, contact: marker };
    await db
      .insertInto('operatorApplications')
      .values({ ...company, operatorId, accountId: id, createdAt: now() })
      .execute();
  },

  ({ db }, { operatorId, marker }) =>
    db
      .insertInto('robots')
      .values({ operatorId, format: 'wecom', address: marker, sealedWebhook: '', state: 'pending' })
      .execute(),

  (platform, { operatorId, marker }) =>
    recordMessages(platform.db, [
      {
        at: platform.now(),
        direction: 'inbound',
        operatorId,
        name: 'notification_charge_order_info',
        result: 'refused',
        durationMs: 1,
        subjects: [{ orderNo: `${marker}-refused` }],
        request: marker,
        findings: [{ kind: 'extraField', field: marker, example: marker }],
      },
    ]),

  ({ db, now }, { operatorId, marker }) =>
    db
      .insertInto('alarms')
      .values({ operatorId, kind: 1, cause: { zh: marker, en: marker }, raisedAt: now() })
      .execute(),

  ({ db, now }, { operatorId, marker }) =>
    db
      .insertInto('imports')
      .values({
        operatorId,
        kind: 'orders',
        fileName: `${marker}.csv`,
        state: 'done',
        sentBy: marker,
        createdAt: now(),
        seenAt: now(),
      })
      .execute(),

  ({ db, now }, { operatorId, marker }) =>
    db
      .insertInto('importAnswers')
      .values({
        operatorId,
        kind: 'orders',
        about: 'set',
        field: 'stationName',
        subject: '',
        value: marker,
        headers: [marker],
        answeredBy: marker,
        answeredAt: now(),
      })
      .execute(),

  ({ db, now }, { operatorId }) =>
    db
      .insertInto('retirements')
      .values({
        operatorId,
        askedAt: now(),
        omitted: { stations: [], piles: [], connectors: [] },
        stations: 1,
        piles: 1,
        connectors: 1,
        allConnectors: 1,
      })
      .execute(),

  async (platform, { operatorId, marker }) => {
    const bills = [aBill(`${marker}-overlapping`, { connectorCode: `${marker}-1-1` })];
    await bookBills(platform, { operatorId, source: 'feed', bills });
    await auditData(platform, new AbortController().signal);
  },

  (platform, world) =>
    actIn(platform, world, async (tx, acting, stationId) => {
      const notice = { stationId, cause: 'longOffline' as const, demand: world.marker };
      await issueNotice(tx, acting, await draftNotice(tx, acting, notice));
      await storeMarks(tx, acting, '2026-Q1', [{ stationId, hundredths: 8000 }]);
    }),

  async (platform, world) => {
    const { id } = await actIn(platform, world, (tx, acting) =>
      startTrial(tx, acting, { period: '2026-Q1' }),
    );
    await workOnAssessment(platform, Number(id), new AbortController().signal);
    await actIn(platform, world, async (tx, acting, stationId) => {
      await publish(tx, acting, { id });
      const grounds = { indicator: 'utilisation' as const, text: world.marker, attachments: [] };
      await appeal(tx, acting, { ...grounds, id: `${id}-${stationId}` });
    });
  },

  async (platform, world) => {
    const terms = {
      name: world.marker,
      kind: 'operating',
      from: '2026-06-01',
      to: '2026-06-10',
      budget: 100,
    };
    const { id } = await actIn(platform, world, (tx, acting) =>
      draftProgramme(tx, acting, createProgramme.input.parse(terms)),
    );
    await workOnProgramme(platform, Number(id), new AbortController().signal);
    await actIn(platform, world, (tx, acting) =>
      open(tx, acting, { id, claimsUntil: '2026-06-30' }),
    );
  },

  // A department and its accounts, and with them an entry in the system log.
  (platform, { operatorId, marker, cityCode }) => {
    const actor = { accountId: null, username: marker, audience: null, address: null };
    const scope: Scope = { kind: 'regions', regionCodes: [cityCode] };
    return audited(platform, { actor, action: { zh: marker, en: marker } }, async (tx) => {
      const { id } = await tx
        .insertInto('departments')
        .values({ name: `${marker} department`, scope })
        .returning('id')
        .executeTakeFirstOrThrow();
      const account = { displayName: marker, passwordHash: '', createdAt: platform.now() };
      await tx
        .insertInto('accounts')
        .values([
          { ...account, username: `${marker}-official`, audience: 'government', departmentId: id },
          {
            ...account,
            username: `${marker}-operator`,
            audience: 'operator',
            scope: { kind: 'operator', operatorId },
          },
        ])
        .execute();
    });
  },
];

export async function seedWorlds(platform: TestPlatform): Promise<void> {
  for (const world of [inside, outside]) {
    for (const seed of seeders) await seed(platform, world);
  }
}
