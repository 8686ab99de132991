import * as crypto from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { call, configureClient, encryptCredentials } from './index.ts';
import { decrypt, encrypt } from './rsa.ts';
import { get, ok, serve } from './test-server.ts';

const padding = crypto.constants.RSA_PKCS1_PADDING;
const credentials = { username: 'ab', password: '充电🔌'.repeat(40) };

function byChunk(bytes: Buffer, size: number, convert: (chunk: Buffer) => Buffer) {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
  return Buffer.concat(chunks.map(convert));
}

describe.each([
  [1024, 117, 128],
  [2048, 245, 256],
])('a key of %i bits', (modulusLength, plainSize, cipherSize) => {
  const { publicKey, privateKey } = crypto.generateKeyPairSync('rsa', { modulusLength });
  const spki = publicKey.export({ type: 'spki', format: 'der' }).toString('base64');
  const pkcs8 = privateKey.export({ type: 'pkcs8', format: 'der' }).toString('base64');

  const seal = (text: string) =>
    byChunk(Buffer.from(text), plainSize, (chunk) =>
      crypto.publicEncrypt({ key: publicKey, padding }, chunk),
    ).toString('base64');
  const open = (base64: string) =>
    byChunk(Buffer.from(base64, 'base64'), cipherSize, (chunk) =>
      crypto.privateDecrypt({ key: privateKey, padding }, chunk),
    ).toString();

  test('Chinese text survives a chunk border in both directions', () => {
    for (const before of [plainSize - 3, plainSize - 2, plainSize - 1, plainSize]) {
      const text = `${'a'.repeat(before)}充`;
      const sealed = encrypt(spki, text);
      expect(atob(sealed)).toHaveLength(cipherSize * (before + 3 > plainSize ? 2 : 1));
      expect(open(sealed)).toBe(text);
      expect(decrypt(pkcs8, seal(text))).toBe(text);
    }
  });

  test('node:crypto reads any text', async () => {
    await fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 200, size: 'max' }), (text) => {
        expect(open(encrypt(spki, text))).toBe(text);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test('keys may be PEM, in either form', () => {
    for (const type of ['spki', 'pkcs1'] as const) {
      expect(open(encrypt(publicKey.export({ type, format: 'pem' }).toString(), '桩'))).toBe('桩');
    }
    for (const type of ['pkcs8', 'pkcs1'] as const) {
      expect(decrypt(privateKey.export({ type, format: 'pem' }).toString(), seal('桩'))).toBe('桩');
    }
  });

  test("a sign-in is sealed with the server's key", async () => {
    await serve(() => ok({ publicKey: spki, mockServer: false }));
    const sealed = await encryptCredentials(credentials);
    expect(Object.keys(sealed)).toEqual(['param']);
    expect(JSON.parse(open(Object.values(sealed).join()))).toEqual(credentials);
  });

  test('encrypted data is decrypted, and plain data is kept', async () => {
    const answers = [seal(JSON.stringify(credentials)), 'plain', { total: 1 }];
    await serve(() => ok(answers.shift()));
    configureClient({ responseKey: pkcs8 });
    expect(await call(get('/a'), {})).toEqual(credentials);
    expect(await call(get('/a'), {})).toBe('plain');
    expect(await call(get('/a'), {})).toEqual({ total: 1 });
  });

  test('data that cannot be decrypted names the setting', async () => {
    await serve(() => ok(btoa('\0'.repeat(cipherSize))));
    configureClient({ responseKey: pkcs8 });
    await expect(call(get('/a'), {})).rejects.toThrow('responseKey');
  });
});

test.each([
  { publicKey: '', mockServer: false },
  { publicKey: 'unused', mockServer: true },
])('a sign-in stays plain given %j', async (key) => {
  await serve(() => ok(key));
  expect(await encryptCredentials(credentials)).toBe(credentials);
});

test('a broken public key is named', async () => {
  await serve(() => ok({ publicKey: 'not a key', mockServer: false }));
  await expect(encryptCredentials(credentials)).rejects.toThrow('公钥无效');
});
