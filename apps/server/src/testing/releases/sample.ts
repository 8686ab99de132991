import type { InputOf } from '@evcs/contract/endpoint';
import { createImport, uploadPiece } from '@evcs/contract/imports';
import { addCar, createMember } from '@evcs/contract/members';
import { setAvatar } from '@evcs/contract/profile';
import { createRecharge } from '@evcs/contract/recharges';
import { issueMonthlyReport, issueReport, saveReportDraft } from '@evcs/contract/reports';
import { authoriseRole, createRole } from '@evcs/contract/roles';
import { approveSubsidies, createRule, listSubsidies } from '@evcs/contract/subsidies';
import { createUser } from '@evcs/contract/users';
import { refundOrder } from '@evcs/contract/wallets';
import { everything } from '@evcs/domain/scope';
import { PNG } from 'pngjs';
import { saveStations } from '../../modules/asset-changes/save-stations.ts';
import { recordStatuses } from '../../modules/assets/states/record-statuses.ts';
import { ensureAdministrator } from '../../modules/identity/create-account.ts';
import { recordMessages } from '../../modules/messages/record-messages.ts';
import { addOperator } from '../../modules/operators/add-operator.ts';
import { bookBills } from '../../modules/orders/bills/book-bills.ts';
import { transact } from '../../platform/db/transact.ts';
import type { Services } from '../../platform/services.ts';
import { aBill, aStation, at, hangzhou, operatorId, yinzhou } from '../examples.ts';
import { aRule, chargeMember, newKey } from '../money.ts';
import type { TestClient } from '../test-client.ts';
import { openConsoles } from './consoles.ts';
import { createAttachment } from '@evcs/contract/attachments';
import {
  draftRectification,
  issueRectification,
  replyToRectification,
} from '@evcs/contract/rectifications';
import { auditData } from '../../modules/data-audit/index.ts';
import * as assessments from '@evcs/contract/assessments';
import { workOnAssessment } from '../../modules/assessments/index.ts';
import * as claims from '@evcs/contract/grant-claims';
import * as programmes from '@evcs/contract/grant-programmes';
import { approve, workOnProgramme } from '../../modules/grants/index.ts';
import { saveTargets } from '@evcs/contract/targets';
import { createApiKey } from '@evcs/contract/api-keys';

export const sampleNow = '2026-06-15T12:00:00+08:00';
export const samplePassword = 'generated password';

/** Stores a little of each subject, by the product's own paths. Answers the operator's keys. */
export async function seedSample(services: Services) {
  const keys = await transact(services.db, async (tx) => {
    await ensureAdministrator(tx, samplePassword, services.now());
    return addOperator(tx, services, { id: operatorId, name: '示例运营商（生成数据）' });
  });
  await using consoles = openConsoles(services, samplePassword);
  const admin = await consoles.signIn('operations', 'admin');
  await seedCharging(services);
  await seedMoney(services, admin);
  await seedAccess(admin);
  await seedUploads(admin);
  await seedSupervision(services, admin);
  await seedGrant(services, admin);
  await admin.call(issueMonthlyReport, { month: '2026-05' });
  await seedReport(admin);
  return keys;
}

async function seedCharging(services: Services): Promise<void> {
  const stations = [
    aStation('S1', { inServiceOn: '2026-01-01', position: { lng: 120.130_512, lat: 30.259_244 } }),
    aStation('S2', { areaCode: yinzhou }),
  ];
  await saveStations(services, { operatorId, stations });
  await recordStatuses(services, {
    operatorId,
    statuses: [{ connectorCode: 'S2-1-1', status: 3 }],
  });

  const between = (start: string, end: string) => ({ startedAt: at(start), endedAt: at(end) });
  const bills = [
    aBill('LAST-OF-APRIL', between('2026-04-30T23:00', '2026-04-30T23:59:59')),
    aBill('FIRST-OF-MAY', {
      ...between('2026-04-30T23:00', '2026-05-01T00:00'),
      connectorCode: 'S2-1-1',
    }),
    aBill('NO-MONEY', {
      connectorCode: 'S2-1-1',
      electricityFen: null,
      serviceFen: null,
      totalFen: null,
    }),
    aBill('HELD', { energyWh: -1 }),
  ];
  await bookBills(services, { operatorId, source: 'feed', bills });
  const call = { at: services.now(), direction: 'inbound', operatorId, durationMs: 1 } as const;
  await recordMessages(services.db, [
    {
      ...call,
      name: 'notification_charge_order_info',
      result: 'refused',
      subjects: [{ orderNo: 'REFUSED' }],
    },
    {
      ...call,
      name: 'notification_stationStatus',
      result: 'accepted',
      subjects: [{ connectorCode: 'S2-1-1' }],
    },
  ]);
}

async function seedMoney(services: Services, admin: TestClient): Promise<void> {
  const { id } = await admin.call(createMember, { name: '示例会员', phone: '13800000001' });
  await admin.call(addCar, { id, plate: '浙AD00001', type: 1 });
  await admin.call(createRecharge, { id, amount: '100.01', payMethod: 2, reference: 'SAMPLE-1' });
  await admin.call(createRule, aRule());
  const order = await chargeMember(services, id, 'BY-WALLET');
  const { items } = await admin.call(listSubsidies, {});
  await admin.call(approveSubsidies, { ids: items.map((each) => each.id) }, newKey());
  await admin.call(refundOrder, { id: order, amount: '3.33', reason: '示例退款' }, newKey());
}

async function seedSupervision(services: Services, admin: TestClient): Promise<void> {
  const picture = PNG.sync.write(new PNG({ width: 2, height: 2 }));
  const file = await admin.call(createAttachment, {
    name: '现场.png',
    bytes: picture.length,
    content: picture.toString('base64'),
  });
  const { id } = await admin.call(draftRectification, {
    station: '1',
    cause: 'inspection',
    demand: '示例整改要求',
    attachments: [file.id],
  });
  await admin.call(issueRectification, { id });
  await admin.call(replyToRectification, { id, text: '示例答复' });
  const overlapping = ['A', 'B'].map((name) =>
    aBill(`OVERLAP-${name}`, {
      startedAt: at('2026-03-10T09:00'),
      endedAt: at('2026-03-10T10:00'),
    }),
  );
  await bookBills(services, { operatorId, source: 'feed', bills: overlapping });
  const { signal } = new AbortController();
  await auditData(services, signal);

  await admin.call(assessments.saveMark, { period: '2026-Q1', station: '1', mark: 88.5 });
  const assessment = await admin.call(assessments.createAssessment, { period: '2026-Q1' });
  await workOnAssessment(services, Number(assessment.id), signal);
  await admin.call(assessments.publishAssessment, assessment);
  const appeal = await admin.call(assessments.fileAppeal, {
    id: `${assessment.id}-1`,
    indicator: 'availability',
    text: '示例申诉',
  });
  await admin.call(assessments.upholdAppeal, { ...appeal, percent: 98, reason: '示例裁定' });
  await admin.call(assessments.finaliseAssessment, { ...assessment, reason: '示例原因' });
}

async function seedGrant(services: Services, admin: TestClient): Promise<void> {
  const terms = {
    name: '示例运营补贴',
    from: '2026-04-01',
    to: '2026-05-31',
    budget: '100',
    publicityDays: 0,
  };
  const { id } = await admin.call(programmes.createProgramme, { ...terms, kind: 'operating' });
  await workOnProgramme(services, Number(id), new AbortController().signal);
  await admin.call(programmes.openProgramme, { id, claimsUntil: '2026-06-30' });
  const { items } = await admin.call(claims.listClaims, { waiting: 'submit' });
  for (const claim of items) {
    await admin.call(claims.savePayee, {
      id: claim.id,
      name: '示例运营商',
      bank: '示例银行',
      number: '00000000001',
    });
    await admin.call(claims.submitClaim, { id: claim.id });
    await admin.call(claims.reviewClaim, { id: claim.id });
  }
  await admin.call(programmes.publiciseProgramme, { id, reason: '示例原因' });
  await transact(services.db, async (tx) => {
    const other = await tx
      .selectFrom('accounts')
      .select('id')
      .where('username', '!=', 'admin')
      .executeTakeFirstOrThrow();
    const viewer = { scope: everything, permissions: [], language: 'zh' as const };
    await approve(tx, { ...services, viewer, caller: { accountId: other.id } }, { id });
  });
  for (const claim of items)
    await admin.call(claims.payClaim, { id: claim.id, reference: '示例凭证' });
}

async function seedReport(admin: TestClient): Promise<void> {
  await admin.call(saveTargets, {
    year: 2026,
    items: [{ regionCode: hangzhou, metric: 'publicPiles', target: 10 }],
  });
  await admin.call(saveReportDraft, {
    period: '2026-Q1',
    problems: '示例问题',
    nextSteps: '示例工作',
  });
  await admin.call(issueReport, { period: '2026-Q1' });
}

async function seedAccess(admin: TestClient): Promise<void> {
  await admin.call(createApiKey, {
    name: '示例密钥',
    permissions: ['order:read'],
    endsOn: '2026-12-31',
  });
  const role = await admin.call(createRole, { audience: 'operations', name: '示例角色' });
  await admin.call(authoriseRole, { ...role, version: 1, permissions: ['order:read'] });
  const add = (
    account: Pick<InputOf<typeof createUser>, 'audience' | 'username' | 'roles' | 'scope'>,
  ) =>
    admin.call(createUser, {
      ...account,
      displayName: '示例用户',
      password: samplePassword,
      departmentId: null,
    });
  await add({ audience: 'operations', username: 'clerk', roles: [role.id], scope: everything });
  await add({
    audience: 'government',
    username: 'official',
    roles: ['government'],
    scope: { kind: 'regions', regionCodes: [hangzhou] },
  });
  await add({
    audience: 'operator',
    username: 'operator',
    roles: ['operator'],
    scope: { kind: 'operator', operatorId },
  });
}

async function seedUploads(admin: TestClient): Promise<void> {
  const picture = PNG.sync.write(new PNG({ width: 2, height: 2 }));
  await admin.call(setAvatar, { picture: picture.toString('base64') });
  const file = Buffer.from('name,city\n示例充电站,杭州市\n');
  const { id } = await admin.call(createImport, {
    operatorId,
    kind: 'stations',
    fileName: '示例.csv',
    fileBytes: file.length,
  });
  await admin.call(uploadPiece, { id, position: 0, content: file.toString('base64') });
}
