import { createCipheriv, hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { encrypt, sign } from './crypto.ts';
import { explainMessage, maskPayload } from './index.ts';
import { bodyWith, keys, otherKeys, statusText } from './testing/messages.ts';

const data = encrypt(statusText, keys);
const signed = `DEMO00001${data}202603011000000001`;
const { dataSecret: key, dataSecretIv: iv, sigSecret } = keys;

function cipher(
  mode: string,
  secret: string | Buffer,
  vector: string | Buffer | null,
  bytes = Buffer.from(statusText),
) {
  const aes = createCipheriv(`aes-128-${mode}`, secret, vector);
  return Buffer.concat([aes.update(bytes), aes.final()]).toString('base64');
}
const fromHex = (text: string) => Buffer.concat([Buffer.from(text, 'hex')], 16);

test('a right message passes every step', () => {
  expect(explainMessage(bodyWith(), keys, { name: 'notification_stationStatus' })).toMatchObject({
    ok: true,
    plaintext: statusText,
    steps: { length: 4 },
  });
});

test.each<[string, string, Record<string, string>]>([
  ['envelope', 'Seq is missing', { Seq: '' }],
  ['signature', 'signed with DataSecret', { Sig: sign(signed, key) }],
  ['signature', 'hex-decoded', { Sig: sign(signed, Buffer.from(sigSecret, 'hex')) }],
  ['signature', 'signs Data + OperatorID + Seq.', { Sig: sign(`${data}DEMO000010001`, sigSecret) }],
  ['signature', 'HMAC-SHA256', { Sig: sign(signed, sigSecret, 'sha256') }],
  ['signature', 'plain MD5', { Sig: hash('md5', signed + sigSecret) }],
  ['signature', 'other direction', { Sig: sign(signed, otherKeys.sigSecret) }],
  ['signature', 'check SigSecret', { Sig: sign(signed, 'unknown') }],
  ['cipher', 'not encrypted', { Data: btoa(statusText) }],
  ['cipher', 'ECB', { Data: cipher('ecb', key, null) }],
  ['cipher', 'hex-decoded', { Data: cipher('cbc', fromHex(key), fromHex(iv)) }],
  ['cipher', 'key was DataSecretIV and the IV DataSecret', { Data: cipher('cbc', iv, key) }],
  ['cipher', 'all zeros', { Data: cipher('cbc', key, Buffer.alloc(16)) }],
  ['cipher', 'DataSecretIV is wrong', { Data: cipher('cbc', key, 'some-other-iv-16') }],
  [
    'cipher',
    'GBK',
    { Data: cipher('cbc', key, iv, Buffer.from('{"StationName":"\xB3\xE4\xB5\xE7"}', 'latin1')) },
  ],
  ['cipher', 'in hex', { Data: Buffer.from(data, 'base64').toString('hex') }],
  ['cipher', 'other direction', { Data: encrypt(statusText, otherKeys) }],
  ['cipher', 'check DataSecret', { Data: cipher('cbc', 'an-unknown-key-1', iv) }],
  ['payload', 'not JSON', { Data: encrypt('{"ConnectorID":"001","Status":3,}', keys) }],
])('the %s step says: %s', (step, cause, changes) => {
  const { steps } = explainMessage(bodyWith(changes), keys, { otherKeys });
  expect(steps.filter(({ ok }) => !ok)).toMatchObject([
    { step, text: { en: expect.stringContaining(cause) } },
  ]);
});

test('masking hides people and secrets, also in broken JSON, and leaves the rest', () => {
  const payload = String.raw`{"A":[{"phone": 13800001234,"LicensePlate":"\u6d59A12345"}],"VIN":"LSVAA000000001234","Province":"浙江","ID":12345678901234567890123,"OperatorSecret":"abc`;
  expect(maskPayload(payload)).toBe(
    '{"A":[{"phone": "138****1234","LicensePlate":"浙A***45"}],"VIN":"LSV**********1234","Province":"浙江","ID":12345678901234567890123,"OperatorSecret":"******"',
  );
});

test.each([
  JSON.stringify(JSON.stringify({ OperatorSecret: 'kept-secret-1234', Phone: '13800001234' })),
  "{'OperatorSecret': 'kept-secret-1234', 'Phone': '13800001234'}",
  '{OperatorSecret=kept-secret-1234, Phone=13800001234}',
  'OperatorSecret=kept-secret-1234&Phone=13800001234',
  '{"Password":"kept-secret-1234","UserName":"13800001234"}',
])('masking also reads %s', (plaintext) => {
  expect(maskPayload(plaintext)).toBe(
    plaintext.replace('kept-secret-1234', '******').replace('13800001234', '138****1234'),
  );
});

test('an id that looks like a mobile number is not masked', () => {
  const plaintext = '{"ConnectorID":"13800001234","StartTime":"2026-03-01 10:00:00"}';
  expect(maskPayload(plaintext)).toBe(plaintext);
});
