import * as assets from '@evcs/contract/asset-changes';
import { getStation } from '@evcs/contract/assets';
import { createDepartment, updateDepartment } from '@evcs/contract/departments';
import type { Endpoint } from '@evcs/contract/endpoint';
import { saveLinkOptions, saveLinkUrls } from '@evcs/contract/links';
import { createMember, disableMember, getMember, updateMember } from '@evcs/contract/members';
import { updateMenu } from '@evcs/contract/menus';
import { draftAnnouncement, editAnnouncement } from '@evcs/contract/notices';
import { createOperator, updateOperator } from '@evcs/contract/operators';
import { editOwner, listOwners } from '@evcs/contract/owners';
import { updateProfile } from '@evcs/contract/profile';
import { draftRectification, editRectification } from '@evcs/contract/rectifications';
import { authoriseRole, createRole, updateRole } from '@evcs/contract/roles';
import { createRule, listRules, updateRule } from '@evcs/contract/subsidies';
import { addTask, editTask } from '@evcs/contract/tasks';
import { createUser, updateUser } from '@evcs/contract/users';
import { linkMode } from '@evcs/domain/enums';
import { afterAll, expect, test } from 'vitest';
import { apiRoutes } from '../../../modules.ts';
import { saveStations } from '../../../modules/asset-changes/save-stations.ts';
import { aRule, aStation, xihu } from '../../../testing/examples.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { policySections } from '@evcs/contract/policy';
import { listSchemes, updateScheme } from '@evcs/contract/assessment-schemes';
import { createProgramme, updateProgramme } from '@evcs/contract/grant-programmes';
import { saveReportDraft } from '@evcs/contract/reports';
import { saveTargets } from '@evcs/contract/targets';

const platform = await startPlatform();
afterAll(() => platform[Symbol.asyncDispose]());
const admin = await platform.signedIn('admin');

const operatorId = 'MA0000001';
const operator = { name: '示例运营商', linkMode: linkMode.code.file };
await admin.call(createOperator, { ...operator, operatorId });
const stationFields = { name: '示例站', areaCode: xihu };
const station = await admin.call(assets.addStation, {
  ...stationFields,
  operatorId,
  stationId: 'S',
});
const pile = await admin.call(assets.addPile, { station: station.id, pileId: 'P' });
const connector = await admin.call(assets.addConnector, { pile: pile.id, connectorId: 'C' });
const [owner] = (await admin.call(listOwners, {})).items;
const memberFields = { name: '示例会员', level: 1, keyCustomer: 0 };
const member = await admin.call(createMember, { ...memberFields, phone: '13800000001' });
const rule = await admin.call(createRule, aRule);
const taskFields = { schedule: '0 3 * * *' };
const task = await admin.call(addTask, {
  ...taskFields,
  kind: 'forget-idempotency-keys',
  start: false,
});
const role = await admin.call(createRole, { audience: 'operations', name: 'Desk' });
const office = { name: 'Office', parentId: null, scope: null };
const department = await admin.call(createDepartment, office);
const wording = { title: 'News', body: '<p>Text</p>' };
const announcement = await admin.call(draftAnnouncement, wording);
const userFields = { displayName: 'Clerk', roles: ['finance'], departmentId: null, scope: null };
const user = await admin.call(createUser, {
  ...userFields,
  audience: 'operations',
  username: 'clerk',
  password: 'a long password 1',
});
const notice = await admin.call(draftRectification, {
  station: station.id,
  cause: 'complaint',
  demand: 'Answer it',
});
const [scheme] = await admin.call(listSchemes, {});
const terms = {
  name: 'Q1',
  kind: 'operating',
  from: '2026-01-01',
  to: '2026-03-31',
  budget: '100',
} as const;
const programme = await admin.call(createProgramme, terms);
const link = { id: operatorId };
const options = {
  lowerCaseSignature: false,
  uncheckedReplySignature: false,
  supervisePrefix: false,
  freshnessSeconds: null,
};
const menu = {
  audience: 'operator',
  id: '/operator/order/list',
  title: '订单',
  titleEn: 'Orders',
  hidden: false,
  disabled: false,
};

const policyEdits: [Endpoint, object, object][] = [];
for (const { get, save } of policySections) {
  const values = await admin.call(get, {});
  const [first = ''] = Object.keys(values);
  policyEdits.push([save, values, { [first]: 9 }]);
}

/** Each edit: what a form would send, and what a colleague changes first. */
const edits: [Endpoint, object, object][] = [
  [updateRule, { ...rule, ...aRule }, { budget: '20.00' }],
  [updateMember, { id: member.id, ...memberFields }, { level: 3 }],
  [editTask, { ...task, ...taskFields }, { schedule: '0 4 * * *' }],
  [assets.editStation, { ...station, ...stationFields }, { openingHours: '08:00-20:00' }],
  [assets.rateStation, { ...station, stars: 2 }, { stars: 5 }],
  [assets.editPile, pile, { ratedKw: 120 }],
  [assets.editConnector, connector, { parkNo: 'B2' }],
  [editOwner, { id: owner?.id, name: '甲公司' }, { name: '乙公司' }],
  [editRectification, { id: notice.id, demand: 'Answer it' }, { dueDays: 3 }],
  [updateOperator, { ...link, ...operator }, { address: 'A new address' }],
  [saveLinkUrls, { ...link, baseUrl: 'https://a.example/v1' }, { baseUrl: 'https://b.example/v1' }],
  [saveLinkOptions, { ...link, ...options }, { supervisePrefix: true }],
  [updateRole, { ...role, name: 'Desk' }, { name: 'Front desk' }],
  [authoriseRole, { ...role, permissions: [] }, { permissions: ['order:read'] }],
  [updateDepartment, { ...department, ...office }, { name: 'Head office' }],
  [editAnnouncement, { id: announcement.id, ...wording }, { title: 'Later news' }],
  [updateUser, { ...user, ...userFields }, { roles: ['operations'] }],
  [updateProfile, { displayName: 'Me', phone: null, email: null }, { displayName: 'Myself' }],
  [updateMenu, menu, { titleEn: 'Charges' }],
  [updateScheme, { ...scheme }, { leastDays: 45 }],
  [updateProgramme, { ...programme, ...terms }, { budget: '20.00' }],
  [saveReportDraft, { period: '2026-Q1', problems: '', nextSteps: '' }, { problems: 'Theirs' }],
  ...policyEdits,
];

test('the table below has every edit', () => {
  const declared = apiRoutes.filter(({ isEdit }) => isEdit).map(({ endpoint }) => endpoint.path);
  // A year's targets are many records under one version, which their own test checks.
  expect([...edits.map(([{ path }]) => path), saveTargets.path].toSorted()).toEqual(
    declared.toSorted(),
  );
});

test.for(edits.map((edit) => [edit[0].path, ...edit] as const))(
  'a stale PUT %s undoes nothing, and is told what changed',
  async ([, endpoint, form, theirs]) => {
    const currentAfter = async (version: number) => {
      const refusal = await admin.attempt(endpoint, { ...form, version });
      expect(refusal).toMatchObject({ code: 409, msg: expect.stringContaining('Someone else') });
      return Object(refusal.data).current;
    };
    const { version } = await currentAfter(-1);
    await admin.call(endpoint, { ...form, ...theirs, version });

    expect(await currentAfter(version)).toMatchObject({ ...theirs, version: version + 1 });
    expect(await currentAfter(version)).toMatchObject({ ...theirs, version: version + 1 });
    await admin.call(endpoint, { ...form, version: version + 1 });
  },
);

test('a caller that sends no version is not checked', async () => {
  await admin.call(updateRule, { ...rule, ...aRule, name: 'Renamed' });
  expect((await admin.call(listRules, {})).items).toMatchObject([{ name: 'Renamed' }]);
});

test('a file that changes a station makes its open form stale, and one that repeats it does not', async () => {
  const versionAfter = async (name: string) => {
    await saveStations(platform, { operatorId, stations: [aStation('S', { name })] });
    return (await admin.call(getStation, station)).version;
  };
  const first = await versionAfter('From a file');
  expect(await versionAfter('From a file')).toBe(first);
  expect(await versionAfter('From a later file')).toBe(first + 1);
});

test('a change that the form could not undo leaves the version alone', async () => {
  const { id, version } = await admin.call(getMember, member);
  expect(await admin.call(disableMember, { id })).toMatchObject({ version });
});
