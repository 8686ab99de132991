import {
  changePassword,
  getProfile,
  listOwnSignIns,
  maxAvatarKb,
  setAvatar,
  updateProfile,
} from '@evcs/contract/profile';
import { getUserInfo, signIn } from '@evcs/contract/session';
import { afterAll, expect, test } from 'vitest';
import { hangzhou } from '../../../testing/examples.ts';
import { createTestClient } from '../../../testing/test-client.ts';
import { startPlatform, testPassword } from '../../../testing/test-platform.ts';

const platform = await startPlatform();
afterAll(() => platform[Symbol.asyncDispose]());
const me = await platform.signedIn('government', { kind: 'regions', regionCodes: [hangzhou] });

test('a profile keeps its phone behind the mask, and refuses a stale edit', async () => {
  const edit = { version: 1, displayName: '示例', phone: '+86 138-0000-１２３４', email: null };
  await me.call(updateProfile, edit);
  expect(await me.call(getProfile, {})).toMatchObject({
    displayName: '示例',
    phone: '138****1234',
    roleNames: ['Official'],
    scopeName: 'Hangzhou',
  });
  expect((await me.attempt(updateProfile, edit)).code).toBe(409);

  for (const bad of [{ phone: '139****1234' }, { phone: '123' }, { email: 'a@b' }]) {
    const { data } = await me.attempt(updateProfile, { ...edit, version: 2, ...bad });
    expect(Object.keys(Object(data).fields)).toEqual(Object.keys(bad));
  }
  await me.call(updateProfile, { ...edit, version: 2, phone: '138****1234' });
  expect(await platform.db.selectFrom('accounts').select('phone').execute()).toEqual([
    { phone: '13800001234' },
  ]);
});

const file = (start: string, size = 100) =>
  Buffer.concat([Buffer.from(start, 'latin1')], size).toString('base64');

test('a picture is judged by its bytes and size, and replaces the last', async () => {
  const avatar = async () => (await me.call(getUserInfo, {})).avatar;
  const storedFiles = () => platform.db.selectFrom('files').select('id').execute();
  const limit = maxAvatarKb * 1024;
  for (const [type, picture] of Object.entries({
    png: file('\x89PNG\r\n\x1A\n'),
    jpeg: file('\xFF\xD8\xFF\xE0', limit),
    webp: file('RIFF1234WEBP'),
  })) {
    await me.call(setAvatar, { picture });
    expect(await avatar()).toBe(`data:image/${type};base64,${picture}`);
  }

  for (const picture of [file('<svg'), file('GIF89a'), file('RIFF1234WAVE'), '']) {
    expect(await me.attempt(setAvatar, { picture })).toMatchObject({
      code: 400,
      msg: 'That file is not a PNG, JPEG or WebP picture',
    });
  }
  expect(await me.attempt(setAvatar, { picture: file('\xFF\xD8\xFF', limit + 1) })).toMatchObject({
    code: 413,
    msg: 'The picture is larger than 256 kB',
  });
  expect(await storedFiles()).toHaveLength(1);

  await me.call(setAvatar, { picture: null });
  expect([await avatar(), await storedFiles()]).toEqual(['', []]);
});

test('a new password needs the current one within five tries, and ends the other sign-ins', async () => {
  const stranger = await platform.stranger('government');
  const enter = (password: string) => stranger.attempt(signIn, { username: me.username, password });
  const { token } = await stranger.call(signIn, { username: me.username, password: testPassword });
  const elsewhere = createTestClient(await platform.server('government'), token);
  const change = async (currentPassword: string, repeatedPassword = 'new secret') => {
    const input = { currentPassword, newPassword: 'new secret', repeatedPassword };
    return (await me.attempt(changePassword, input)).code;
  };

  expect(await change(testPassword, 'mistyped')).toBe(400);
  const guesses = await Promise.all(Array.from({ length: 6 }, () => change('wrong')));
  expect(guesses.filter((code) => code === 429)).toHaveLength(1);
  expect(await change(testPassword)).toBe(429);

  platform.setNow('2026-06-15T12:16:00+08:00');
  expect(await change(testPassword)).toBe(200);
  expect((await elsewhere.attempt(getProfile)).code).toBe(416);
  expect([(await enter(testPassword)).code, (await enter('new secret')).code]).toEqual([401, 200]);

  await stranger.attempt(signIn, { username: 'someone-else', password: 'wrong' });
  const { items } = await me.call(listOwnSignIns, {});
  expect(items.map(({ succeeded }) => succeeded)).toEqual([true, false, true]);
});
