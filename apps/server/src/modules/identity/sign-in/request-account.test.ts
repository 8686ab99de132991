import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { register, sendRegistrationCode } from '@evcs/contract/registration';
import { signIn } from '@evcs/contract/session';
import { getEntrance } from '@evcs/contract/site';
import { minutesAfter } from '@evcs/domain/time';
import { expect, test } from 'vitest';
import { solveCaptcha } from '../../../testing/solve-captcha.ts';
import { startPlatform } from '../../../testing/test-platform.ts';

const phone = '13800000000';
const person = {
  username: 'applicant',
  displayName: '示例申请人',
  password: 'a new password',
  phone,
};
const company = {
  operatorId: 'MA0000009',
  name: '示例充电',
  type: 2,
  creditCode: '91330000MA00000093',
  linkMode: 1,
  contact: '示例联系人',
};
const causeUnder = (field: string, words: string) => ({
  data: { fields: { [field]: expect.stringContaining(words) } },
});

test('a verified phone files an application, which grants nothing', async () => {
  const gateway = { status: 200, code: '', authorization: '' };
  await using webhook = createServer((request, response) => {
    void json(request).then((message) => {
      Object.assign(gateway, message, { authorization: request.headers.authorization });
      return response.writeHead(gateway.status).end();
    });
  }).listen(0, '127.0.0.1');
  await once(webhook, 'listening');
  await using platform = await startPlatform({
    env: {
      EVCS_SMS_WEBHOOK: `http://127.0.0.1:${Object(webhook.address()).port}`,
      EVCS_SMS_TOKEN: 'hush',
      EVCS_LOG_LEVEL: 'silent',
    },
  });
  await platform.addOperator('MA0000001');
  const api = await platform.stranger('operator');
  const wait = (minutes: number) => platform.setNow(minutesAfter(platform.now(), minutes));
  const send = async () =>
    api.attempt(sendRegistrationCode, {
      phone: '+86 １３８ 0000 0000',
      ...(await solveCaptcha(platform)),
    });
  const apply = (changes = {}, headers = {}) =>
    api.attempt(register, { ...person, company, phoneCode: gateway.code, ...changes }, headers);

  expect(await api.attempt(sendRegistrationCode, { phone })).toMatchObject(
    causeUnder('captcha', 'wrong'),
  );
  expect([await send(), await send()]).toMatchObject([{ code: 200 }, { code: 429 }]);
  expect(gateway).toMatchObject({ phone, authorization: 'Bearer hush' });

  const guesses = await Promise.all(Array.from({ length: 8 }, () => apply({ phoneCode: 'x' })));
  expect(guesses.filter(({ msg }) => msg === 'The code is wrong')).toHaveLength(5);
  expect(await apply()).toMatchObject(causeUnder('phoneCode', 'no longer'));
  wait(1);
  await send();
  wait(10);
  expect(await apply()).toMatchObject(causeUnder('phoneCode', 'no longer'));

  await send();
  expect(await apply({ company: undefined })).toMatchObject(causeUnder('company', 'required'));
  expect(await apply({ company: { ...company, operatorId: 'MA0000001' } })).toMatchObject(
    causeUnder('company.operatorId', 'already'),
  );
  const key = { 'idempotency-key': 'the-form' };
  expect((await apply({ status: 'active', scope: { kind: 'everything' } }, key)).code).toBe(200);
  expect((await apply({}, key)).code).toBe(200);
  expect(await apply({ username: 'second' })).toMatchObject(causeUnder('phoneCode', 'no longer'));
  expect(await platform.db.selectFrom('accounts').selectAll().execute()).toMatchObject([
    { audience: 'operator', status: 'requested', phone, scope: null },
  ]);
  expect(await platform.db.selectFrom('operatorApplications').selectAll().execute()).toMatchObject([
    { ...company, auditStatus: 0 },
  ]);
  expect(await api.attempt(signIn, person)).toMatchObject({
    code: 401,
    msg: expect.stringContaining('waiting'),
  });

  wait(1);
  await send();
  expect(await apply({ username: 'APPLICANT' })).toMatchObject(causeUnder('username', 'taken'));
  expect(await apply({ username: 'second' })).toMatchObject(
    causeUnder('company.operatorId', 'already'),
  );
  gateway.status = 500;
  wait(1);
  expect((await send()).code).toBe(503);
  wait(1);
  expect((await send()).code).toBe(429);
});

test('without a webhook, registration is closed', async () => {
  await using platform = await startPlatform();
  const api = await platform.stranger('government');
  expect(await api.call(getEntrance, {})).toEqual({ registration: 'closed', socialLogin: null });
  expect((await api.attempt(sendRegistrationCode, { phone })).code).toBe(403);
  expect((await api.attempt(register, { ...person, phoneCode: '000000' })).code).toBe(403);
});
