import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { type AccessGrants, AccessProvider, Can } from './index.ts';

const page = (
  <>
    <Can permission="order:read">orders;</Can>
    <Can permission="stats:read" fallback="no stats;">
      stats;
    </Can>
    <Can access={['auditor']}>audit;</Can>
  </>
);

const seenWith = (grants: AccessGrants) =>
  renderToStaticMarkup(<AccessProvider grants={grants}>{page}</AccessProvider>);

test('shows what the permissions and roles allow', () => {
  const nobody = { admin: false, roles: [], permissions: [] };
  expect(seenWith({ ...nobody, permissions: ['order:read'] })).toBe('orders;no stats;');
  expect(seenWith({ ...nobody, roles: ['auditor'] })).toBe('no stats;audit;');
  expect(seenWith({ ...nobody, admin: true })).toBe('orders;stats;audit;');
  expect(seenWith({ ...nobody, admin: true, permissions: ['order:read'] })).toBe(
    'orders;no stats;audit;',
  );
});

test('grants nothing outside a provider', () => {
  expect(renderToStaticMarkup(page)).toBe('no stats;');
});
