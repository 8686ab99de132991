import { generateKeyPairSync } from 'node:crypto';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { fillSignIn, signOut } from '../harness/actions.ts';
import { password } from '../harness/installation.ts';
import { menuLinks, test } from '../harness/shell.ts';

const consoles = process.env.EVCS_CONSOLES_DIR ?? join(import.meta.dirname, '../../../apps');

// Long enough for two RSA chunks, the first of which ends inside a character.
const username = '充电'.repeat(20);

const manual = { path: 'https://manual.invalid/', meta: { title: '手册', target: '_blank' } };
const screens = [
  {
    path: '/',
    component: 'Layout',
    meta: { levelHidden: true },
    children: [
      { path: 'a', component: 'stationList', meta: { title: '场站' }, children: [] },
      { path: 'b', component: 'orderList', meta: { title: '账单', roles: ['finance'] } },
      { path: 'c', component: 'orderList', meta: { title: '明细', hidden: true } },
    ],
  },
];

for (const [audience, loginRsa, systemcode] of [
  ['operations', false, '0'],
  ['government', true, '2'],
] as const) {
  test(`the ${audience} console, as plain files, needs only the basic calls, with RSA ${loginRsa ? 'on' : 'off'}`, async ({
    page,
    basicServer: server,
  }) => {
    server.configure({ loginRsa });
    if (loginRsa) server.keys = generateKeyPairSync('rsa', { modulusLength: 1024 });
    // Signing in opens the first screen, which would ask for its own data. So the screens come later.
    server.routes = [manual];
    await server.serve(join(consoles, audience, 'dist'));

    await page.goto(server.url);
    await fillSignIn(page, username);
    await expect(menuLinks(page)).toHaveText(['手册']);
    await expect(page.getByRole('button', { name: `账号：${username}` })).toBeVisible();
    const [signIn] = server.callsTo('POST /comm/user/login');
    expect(JSON.parse(signIn?.body ?? '')).toEqual(
      loginRsa ? { param: expect.stringMatching(/^[\w+/]{342}==$/) } : { username, password },
    );
    expect(server.callsTo('GET /comm/user/getRouters')[0]?.query.get('systemcode')).toBe(
      systemcode,
    );

    server.routes = [...screens, manual];
    await page.goto(`${server.url}/#/404`);
    await page.reload();
    await expect(menuLinks(page)).toHaveText(['场站', '手册']);

    await signOut(page);
    await page.waitForLoadState('networkidle');
    expect(server.callsTo('POST /comm/user/loginOut')).toHaveLength(1);
  });
}
