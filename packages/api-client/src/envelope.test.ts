import { expect, test } from 'vitest';
import { ApiError, call, configureClient } from './index.ts';
import { get, serve } from './test-server.ts';

test.each([200, 0, '200', '0'])('code %j is success, whatever the status', async (code) => {
  await serve((_, response) => {
    response.statusCode = 500;
    return { code, data: { total: 3 } };
  });
  expect(await call(get('/a'), {})).toEqual({ total: 3 });
});

test.each([200, 400])("a refusal under HTTP %i gives the server's words", async (status) => {
  await serve((_, response) => {
    response.statusCode = status;
    return { code: '400', msg: '日期有误', data: { fields: { to: '不能为空' } } };
  });
  const refused = call(get('/a'), {});
  await expect(refused).rejects.toBeInstanceOf(ApiError);
  await expect(refused).rejects.toMatchObject({
    code: 400,
    message: '日期有误',
    fields: { to: '不能为空' },
  });
});

test.each([
  [201, '新建', 'Created'],
  [202, '排队', 'queued'],
  [204, '删除', 'Deleted'],
  [400, '有误', 'wrong'],
  [401, '没有权限', 'No permission'],
  [402, '令牌', 'token'],
  [403, '禁止', 'forbidden'],
  [404, '不存在', 'Not found'],
  [406, '格式', 'format'],
  [410, '永久删除', 'Permanently'],
  [416, '失效', 'revoked'],
  [500, '服务器', 'Server error'],
  [502, '网关错误', 'Gateway error'],
  [503, '不可用', 'unavailable'],
  [504, '网关超时', 'Gateway timeout'],
  [9001, '9001', '9001'],
  ['E42', 'E42', 'E42'],
])('code %j without a message has a default text', async (code, zh, en) => {
  await serve(() => ({ code }));
  await expect(call(get('/a'), {})).rejects.toThrow(zh);
  configureClient({ language: () => 'en' });
  await expect(call(get('/a'), {})).rejects.toThrow(en);
});

test.each([
  [502, '<h1>Bad Gateway</h1>'],
  [401, '{"error":"proxy"}'],
  [200, '<!doctype html>'],
  [500, 'null'],
  [204, ''],
])('HTTP %i without an envelope names the status', async (status, body) => {
  const { onSignedOut } = await serve((_, response) => response.writeHead(status).end(body));
  configureClient({ language: () => 'en' });
  await expect(call(get('/a'), {})).rejects.toMatchObject({
    code: status,
    message: `Request failed with status code ${status}`,
  });
  expect(onSignedOut).not.toHaveBeenCalled();
});
