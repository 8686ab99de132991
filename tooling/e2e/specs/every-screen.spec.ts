import { createOperator } from '@evcs/contract/operators';
import { createUser, getUserOptions } from '@evcs/contract/users';
import { linkMode } from '@evcs/domain/enums';
import { apiAs, test } from '../harness/index.ts';
import { type Console, password } from '../harness/installation.ts';
import { Inspection, picturesDir } from '../harness/walk/inspection.ts';

// Each console takes one language on the demo and the other when empty: all four would double the time.
test.describe.configure({ timeout: picturesDir ? 0 : 1_200_000 });

const operator = { operatorId: 'MA0000001', name: '示例运营商' };

/** The least that lets someone into the other two consoles. */
async function addAccounts(operations: Console): Promise<void> {
  const api = await apiAs(operations, 'admin');
  const { roles } = await api(getUserOptions, {});
  await api(createOperator, { ...operator, linkMode: linkMode.code.feed });
  const scopes = {
    government: { kind: 'everything' },
    operator: { kind: 'operator', operatorId: operator.operatorId },
  } as const;
  for (const audience of ['government', 'operator'] as const) {
    await api(createUser, {
      audience,
      username: audience,
      displayName: audience,
      password,
      roles: roles.filter((role) => role.audience === audience).map(({ id }) => id),
      departmentId: null,
      scope: scopes[audience],
    });
  }
}

test('every screen of the demo', async ({ page, demo }) => {
  const inspection = new Inspection(page, { name: 'demo', axe: 'each view' });
  await inspection.inspect(demo.operations, 'admin', 'zh');
  await inspection.inspect(demo.government, 'gov', 'en');
  await inspection.inspect(demo.operator, 'operator', 'en');
});

test('every screen of an empty installation', async ({ page, installation }) => {
  const consoles = await installation.serve();
  const data = [...Object.values(operator), ...Object.keys(consoles), 'admin'];
  const inspection = new Inspection(page, { name: 'empty', axe: 'first screens', data });
  await inspection.inspect(consoles.operations, 'admin', 'en');
  await addAccounts(consoles.operations);
  await inspection.inspect(consoles.government, 'government', 'zh');
  await inspection.inspect(consoles.operator, 'operator', 'zh');
});
