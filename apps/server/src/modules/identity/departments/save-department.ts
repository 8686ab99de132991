import { isDeepStrictEqual } from 'node:util';
import type { createDepartment, updateDepartment } from '@evcs/contract/departments';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { sql } from 'kysely';
import { hasId } from '../../../platform/db/conditions.ts';
import type { Tx } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { badField, conflict, notFound, requireVersion } from '../../../platform/refusal.ts';
import { selectGrants } from '../access/grants.ts';
import type { AccessManager } from '../access/manager.ts';
import { taken } from '../access/refusals.ts';
import { requireFit, requireGrantable } from '../access/scopes.ts';
import { requireNoStronger } from '../users/manage-user.ts';
import { chooseDepartment, selectDepartments } from './queries.ts';

type Draft = ParsedInputOf<typeof createDepartment>;

const maxDepth = 8;
const maxDepartments = 2000;

const findDepartment = (tx: Tx, manager: AccessManager, id: string) =>
  selectDepartments(tx, manager)
    .where(hasId('departments.id', id))
    .executeTakeFirstOrThrow(notFound);

async function checkDraft(
  tx: Tx,
  manager: AccessManager,
  draft: Draft,
  stored?: Row<'departments'>,
) {
  const { name, scope } = draft;
  const parent = await chooseDepartment(tx, manager, {
    field: 'parentId',
    id: draft.parentId,
    current: stored?.parentId ?? null,
  });
  if (stored && parent?.ids.includes(stored.id)) {
    throw badField('parentId', {
      zh: '不能移到本部门或其下级部门之下',
      en: 'A department cannot go under itself, or under one of its own departments',
    });
  }
  await requireGrantable(tx, manager, scope ?? parent?.scope ?? null);

  const parentId = parent?.id ?? null;
  const namesake = await tx
    .selectFrom('departments')
    .select('id')
    .where('parentId', 'is not distinct from', parentId)
    .where(sql`lower(name)`, '=', sql`lower(${name})`)
    .executeTakeFirst();
  if (namesake && namesake.id !== stored?.id) {
    throw taken('name', '同一上级下已有同名部门', 'A department of that name is already there');
  }
  return { parentId, name, scope };
}

async function requireWithinLimits(tx: Tx): Promise<void> {
  const { count, depth } = await tx
    .selectFrom('departmentTree')
    .select([sql<number>`count(*)`.as('count'), sql<number>`max(cardinality(ids))`.as('depth')])
    .executeTakeFirstOrThrow();
  if (depth > maxDepth) {
    throw badField('parentId', {
      zh: `部门最多 ${maxDepth} 级`,
      en: `Departments go at most ${maxDepth} levels deep`,
    });
  }
  if (count > maxDepartments) {
    throw conflict({
      zh: `最多 ${maxDepartments} 个部门`,
      en: `There can be at most ${maxDepartments} departments`,
    });
  }
}

export async function addDepartment(tx: Tx, manager: AccessManager, draft: Draft) {
  const { id } = await tx
    .insertInto('departments')
    .values(await checkDraft(tx, manager, draft))
    .returning('id')
    .executeTakeFirstOrThrow();
  await requireWithinLimits(tx);
  return { id: String(id) };
}

export async function editDepartment(
  tx: Tx,
  manager: AccessManager,
  input: ParsedInputOf<typeof updateDepartment>,
) {
  const stored = await findDepartment(tx, manager, input.id);
  requireVersion(stored, input);
  const members = selectGrants(tx).where(sql<boolean>`${stored.id} = any(department_tree.ids)`);
  const before = new Map(
    (await members.execute()).map(({ id, scopeInForce }) => [id, scopeInForce]),
  );

  await tx
    .updateTable('departments')
    .set({ ...(await checkDraft(tx, manager, input, stored)), version: stored.version + 1 })
    .where('id', '=', stored.id)
    .execute();
  await requireWithinLimits(tx);

  // Changing the scope that an account inherits counts as editing that account.
  for (const member of await members.execute()) {
    if (isDeepStrictEqual(member.scopeInForce, before.get(member.id))) continue;
    requireNoStronger(manager, member);
    requireFit(member, member.scopeInForce);
  }
  return null;
}

export async function deleteDepartment(tx: Tx, manager: AccessManager, input: { id: string }) {
  const { id, name } = await findDepartment(tx, manager, input.id);
  if (
    await tx
      .selectFrom('departments')
      .select('id')
      .where('parentId', '=', id)
      .limit(1)
      .executeTakeFirst()
  ) {
    throw conflict({
      zh: `“${name}”还有下级部门，请先移走或删除`,
      en: `“${name}” has departments under it; move or remove them first`,
    });
  }
  if (
    await tx
      .selectFrom('accounts')
      .select('id')
      .where('departmentId', '=', id)
      .limit(1)
      .executeTakeFirst()
  ) {
    throw conflict({
      zh: `“${name}”还有用户，请先将他们调到其他部门`,
      en: `“${name}” still has users; move them first`,
    });
  }
  await tx.deleteFrom('departments').where('id', '=', id).execute();
  return null;
}
