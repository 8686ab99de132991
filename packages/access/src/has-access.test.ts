import { expect, test } from 'vitest';
import { hasAccess, type Requirement } from './has-access.ts';

const clerk = { admin: false, roles: ['clerk'], permissions: ['order:read'], ability: ['READ'] };

test.each<[Requirement, boolean]>([
  [['auditor', 'clerk'], true],
  [['auditor'], false],
  [['READ'], false],
  [[], false],
  [{}, false],
  [{ ability: ['READ'] }, true],
  [{ ability: ['order:read'] }, true],
  [{ ability: ['clerk'] }, false],
  [{ role: ['auditor'], ability: ['READ'], mode: 'oneOf' }, true],
  [{ role: ['auditor'], ability: ['WRITE'], mode: 'oneOf' }, false],
  [{ role: ['clerk'], ability: ['READ'], mode: 'allOf' }, true],
  [{ role: ['clerk'], ability: ['READ', 'WRITE'], mode: 'allOf' }, false],
  [{ role: ['clerk', 'auditor'], mode: 'allOf' }, false],
  [{ role: ['auditor'], ability: ['WRITE'], mode: 'except' }, true],
  [{ role: ['auditor'], ability: ['READ'], mode: 'except' }, false],
  [{ role: ['clerk'], mode: 'except' }, false],
])('%j is %s for a clerk, and true for an administrator', (requirement, allowed) => {
  expect(hasAccess(clerk, requirement)).toBe(allowed);
  expect(hasAccess({ ...clerk, admin: true }, requirement)).toBe(true);
});
