import { createCipheriv } from 'node:crypto';
import { expect, test } from 'vitest';
import { encrypt, sign } from './crypto.ts';
import {
  checkFreshness,
  checkSignature,
  decrypt,
  FeedRefusal,
  Findings,
  limits,
  parseEnvelope,
  readBearer,
  sealRefusal,
} from './index.ts';
import { bodyWith, keys, otherKeys, statusText } from './testing/messages.ts';

function open(body: string) {
  const findings = new Findings();
  const signed = checkSignature(parseEnvelope(body, findings), [otherKeys, keys], findings);
  expect(signed.keys).toBe(keys);
  expect(decrypt(signed, findings)).toBe(statusText);
  return findings.list.map(({ kind }) => kind);
}

const { Data, Sig } = JSON.parse(bodyWith());
const inLines = Data.replaceAll(/.{76}/g, '$&\r\n');
const zeroPadded = createCipheriv('aes-128-cbc', keys.dataSecret, keys.dataSecretIv)
  .setAutoPadding(false)
  .update(statusText.padEnd(64, '\0'))
  .toString('base64');

test('an identical envelope opens every time, with whichever key set signed it', () => {
  expect([open(bodyWith()), open(bodyWith()), open(`\uFEFF${bodyWith()}`)]).toEqual([[], [], []]);
});

test.each<[string, Record<string, string | number>, string[]]>([
  ['TimeStamp in epoch seconds', { TimeStamp: '1772330400' }, ['timeStampFormat']],
  [
    'TimeStamp as a number of ms',
    { TimeStamp: 1_772_330_400_000 },
    ['textAsNumber', 'timeStampFormat'],
  ],
  [
    'Seq and OperatorID of other lengths',
    { Seq: '1', OperatorID: 'X1' },
    ['envelopeLength', 'envelopeLength'],
  ],
  ['Sig in lower case', { Sig: Sig.toLowerCase() }, ['lowerCaseSig']],
  ['Base64 in lines, signed so', { Data: inLines }, ['base64Lines']],
  ['Base64 in lines, signed before', { Data: inLines, Sig }, ['base64Lines']],
  ['zero padding', { Data: zeroPadded }, ['zeroPadding']],
])('tolerates %s', (_, changes, kinds) => {
  expect(open(bodyWith(changes))).toEqual(kinds);
});

test.each([
  ['<html>', 4003, 'not JSON'],
  ['[]', 4003, 'not a JSON object'],
  ['['.repeat(100_000), 4003, 'nested'],
  [' '.repeat(limits.bodyBytes + 1), 4003, 'over 1048576 bytes'],
  [bodyWith({ Seq: '' }), 4003, 'Seq is missing'],
  [bodyWith({ Sig: 'é'.repeat(32) }), 4001, 'Sig does not match'],
  [bodyWith({ Data: zeroPadded, Sig }), 4001, 'Sig does not match'],
  [bodyWith({ Data: 'abcd' }), 4004, 'whole AES blocks'],
  [bodyWith({ Data: encrypt(statusText, otherKeys) }), 4004, 'check DataSecret'],
])('refusal %# has its Ret and names the cause', (body, ret, cause) => {
  expect(() => open(body)).toThrow(
    expect.objectContaining({ ret, message: expect.stringContaining(cause) }),
  );
});

test('a refusal is signed when the caller is known', () => {
  const refusal = new FeedRefusal(4002, { zh: '过期', en: 'Expired' });
  const reply = { Ret: 4002, Msg: '过期 / Expired', Data: '' };
  expect(JSON.parse(sealRefusal(refusal))).toEqual({ ...reply, Sig: '' });
  expect(JSON.parse(sealRefusal(refusal, keys)).Sig).toBe(
    sign('4002过期 / Expired', keys.sigSecret),
  );
});

test('a freshness window understands Shanghai, UTC and epochs', () => {
  const check = (TimeStamp: string) => () =>
    checkFreshness(
      parseEnvelope(bodyWith({ TimeStamp }), new Findings()),
      new Date('2026-03-01T02:01:00Z'),
      300_000,
    );
  for (const fresh of ['20260301100000', '20260301020000', '1772330400', '1772330400000']) {
    expect(check(fresh)).not.toThrow();
  }
  for (const stale of ['20260301090000', 'now']) expect(check(stale)).toThrow('300 s');
});

test('an empty or null Bearer holds no token', () => {
  expect([undefined, 'Bearer', 'Bearer ', 'Bearer null', 'bearer abc'].map(readBearer)).toEqual([
    undefined,
    undefined,
    undefined,
    undefined,
    'abc',
  ]);
});
