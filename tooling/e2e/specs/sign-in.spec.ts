import { startProvider } from '../../../apps/server/src/testing/open-id-provider.ts';
import { expect, test } from '../harness/index.ts';

test('closed registration, the captcha and single sign-on', async ({
  page,
  installation,
  request,
}) => {
  await using provider = await startProvider();
  Object.assign(installation.env, provider.env, { EVCS_OIDC_NAME: '示例认证中心' });
  const { url } = (await installation.serve()).operations;
  provider.admit(`${url}/`, 'staff-7');
  const alert = page.locator('form [role=alert]').first();
  const singleSignOn = page.getByRole('button', { name: '通过示例认证中心登录' });

  await test.step('without an SMS webhook, registration is closed', async () => {
    await page.goto(`${url}/#/register`);
    await expect(page.getByText('注册未开放')).toBeVisible();
    await page.getByRole('link', { name: '返回登录' }).click();
  });

  await test.step('three failures bring the captcha, and a wrong answer a new one', async () => {
    const submit = async () => {
      const answered = page.waitForResponse('**/comm/user/login');
      await page.getByRole('button', { name: '登录', exact: true }).click();
      await answered;
    };
    await page.locator('input[name=username]').fill('nobody');
    await page.locator('input[name=password]').fill('a wrong guess');
    for (let failure = 0; failure < 3; failure++) await submit();
    const picture = page.getByRole('button', { name: '看不清，换一张' }).locator('img');
    await expect(picture).toHaveJSProperty('naturalWidth', 260);
    const first = await picture.getAttribute('src');

    await page.getByLabel('图形验证码').fill('00000');
    await submit();
    await expect(alert).toHaveText('图形验证码错误或已过期');
    await expect(picture).not.toHaveAttribute('src', first ?? '');
    await expect(page.locator('input[name=password]')).toHaveValue('a wrong guess');
  });

  await test.step('the provider lets in only a linked account, to the page it asked for', async () => {
    await singleSignOn.click();
    await expect(alert).toContainText('（staff-7）尚未关联');

    const signedIn = await request.post(`${url}/api/comm/user/login`, {
      data: { username: 'admin', password: installation.env.EVCS_ADMIN_PASSWORD },
    });
    const linked = await request.post(`${url}/api/users`, {
      headers: { token: (await signedIn.json()).data.token },
      data: {
        audience: 'operations',
        username: 'linked',
        displayName: 'linked',
        password: 'never typed',
        roles: ['operations'],
        scope: { kind: 'everything' },
        departmentId: null,
        oidcSubject: 'staff-7',
      },
    });
    await expect(linked).toBeOK();

    const wanted = '/operation/order/allorder?q=7';
    await page.goto(`${url}/#${wanted}`);
    await expect(page).toHaveURL(/#\/login\?redirect=/);
    await singleSignOn.click();
    await expect(page).toHaveURL(`${url}/#${wanted}`);
    await expect(page.getByRole('button', { name: '账号：linked' })).toBeVisible();
  });
});
