import { isUtf8 } from 'node:buffer';
import { hash } from 'node:crypto';
import type { Text } from '@evcs/domain/text';
import { decipher, isSameSig, type Keys, sign, unpad } from './crypto.ts';
import type { Envelope } from './envelope.ts';

type Mistake = [matches: () => boolean, zh: string, en: string];

function firstMatch(mistakes: Mistake[]): Text | undefined {
  const found = mistakes.find(([matches]) => matches());
  return found && { zh: found[1], en: found[2] };
}

const secretsOf = (keys: Keys) =>
  Object.entries({
    OperatorSecret: keys.operatorSecret,
    DataSecret: keys.dataSecret,
    DataSecretIV: keys.dataSecretIv,
    SigSecret: keys.sigSecret,
  });

/** Every ordering of every choice of the items. */
const arrangements = <Item>(items: Item[]): Item[][] =>
  items.flatMap((item, index) => [
    [item],
    ...arrangements(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  ]);

/** The usual mistake that gives this Sig, if one does. */
export function signatureMistake(envelope: Envelope, keys: Keys): Text | undefined {
  const { operatorId, data, timeStamp, seq, sig } = envelope;
  const { sigSecret } = keys;
  const around = (text: string) => operatorId + text + timeStamp + seq;
  const signed = around(data);
  const gives =
    (text: string, secret: string | Buffer = sigSecret, algorithm?: string) =>
    () =>
      isSameSig(sig, sign(text, secret, algorithm));
  const parts = Object.entries({
    OperatorID: operatorId,
    Data: data,
    TimeStamp: timeStamp,
    Seq: seq,
  });

  return firstMatch([
    ...secretsOf(keys).map(([name, secret]): Mistake => [
      gives(signed, secret),
      `签名用的是 ${name}，应使用 SigSecret。`,
      `It was signed with ${name}. Use SigSecret.`,
    ]),
    [
      gives(signed, Buffer.from(sigSecret, 'hex')),
      'SigSecret 被按十六进制解码了，应直接使用其字符。',
      'SigSecret was hex-decoded. Use its characters as they are.',
    ],
    ...arrangements(parts).map((order): Mistake => {
      const names = order.map(([name]) => name).join(' + ');
      return [
        () => gives(order.map(([, value]) => value).join(''))(),
        `签名内容是 ${names}，应为 OperatorID + Data + TimeStamp + Seq。`,
        `It signs ${names}. Sign OperatorID + Data + TimeStamp + Seq.`,
      ];
    }),
    ...['sha1', 'sha256'].map((algorithm): Mistake => [
      gives(signed, sigSecret, algorithm),
      `签名算法是 HMAC-${algorithm.toUpperCase()}，应为 HMAC-MD5。`,
      `It uses HMAC-${algorithm.toUpperCase()}. Use HMAC-MD5.`,
    ]),
    [
      () =>
        [signed, signed + sigSecret, sigSecret + signed].some((text) =>
          isSameSig(sig, hash('md5', text).toUpperCase()),
        ),
      '签名是普通 MD5，应为 HMAC-MD5。',
      'It is a plain MD5. Use HMAC-MD5.',
    ],
    [
      gives(sigSecret, signed),
      'HMAC 的密钥和内容两个参数写反了。',
      "The HMAC's key and message are swapped.",
    ],
    [
      () => isSameSig(Buffer.from(sig, 'base64').toString('hex'), sign(signed, sigSecret)),
      'Sig 用了 Base64 编码，应为大写十六进制。',
      'Sig is in Base64. Send upper-case hex.',
    ],
    [
      () =>
        [data.replaceAll(' ', '+'), data.replaceAll(/%(?:2B|2F|3D)/gi, decodeURIComponent)].some(
          (original) => gives(around(original))(),
        ),
      'Data 在签名之后被 URL 编码或解码了，应原样发送。',
      'Data was URL-encoded or decoded after it was signed. Send it unchanged.',
    ],
  ]);
}

/** The usual mistake that gives this Data, if one does. */
export function cipherMistake(data: string, keys: Keys): Text | undefined {
  const { dataSecret: key, dataSecretIv: iv } = keys;
  const blocks = Buffer.from(data, 'base64');
  const isJson = (bytes: Buffer) =>
    isUtf8(bytes) && /^\s*[[{][\s[{]*".*[\]}]\s*$/s.test(bytes.toString());
  const opened = (...attempt: Parameters<typeof decipher>) => {
    try {
      return unpad(decipher(...attempt)).bytes;
    } catch {
      // A key or a length that this attempt cannot use is simply not the mistake.
      return Buffer.alloc(0);
    }
  };
  const opens =
    (...attempt: Parameters<typeof decipher>) =>
    () =>
      isJson(opened(...attempt));
  const fromHex = (text: string) => Buffer.concat([Buffer.from(text, 'hex')], 16);
  const plain = opened(blocks, key, iv);
  const secrets = secretsOf(keys);

  return firstMatch([
    [
      () => isJson(Buffer.from(data)) || isJson(blocks),
      'Data 没有加密，应先用 AES-128-CBC 加密再做 Base64 编码。',
      'Data is not encrypted. Encrypt it with AES-128-CBC, then encode it in Base64.',
    ],
    [
      opens(Buffer.from(data, 'hex'), key, iv),
      '密文用了十六进制编码，应为 Base64。',
      'The ciphertext is in hex. Use Base64.',
    ],
    [
      opens(Buffer.from(blocks.toString(), 'base64'), key, iv),
      '密文做了两次 Base64 编码。',
      'The ciphertext was Base64-encoded twice.',
    ],
    [
      opens(blocks, key, null, 'aes-128-ecb'),
      '加密模式是 ECB，应为 CBC。',
      'It was encrypted in ECB mode. Use CBC.',
    ],
    [
      () => opens(blocks, fromHex(key), fromHex(iv))() || opens(blocks, fromHex(key), iv)(),
      'DataSecret 被按十六进制解码了，应直接使用其 16 个字符。',
      'DataSecret was hex-decoded. Use its 16 characters as they are.',
    ],
    [
      () =>
        !isUtf8(plain) &&
        isJson(Buffer.from(plain.toString('latin1'))) &&
        isUtf8(plain.subarray(0, 8)),
      '明文不是 UTF-8 编码（可能是 GBK）。',
      'The plaintext is not UTF-8. It may be GBK.',
    ],
    [
      opens(blocks, key, Buffer.alloc(16)),
      '初始向量全为零，应使用 DataSecretIV。',
      'The IV is all zeros. Use DataSecretIV.',
    ],
    ...secrets.flatMap(([keyName, otherKey]) =>
      secrets.map(([ivName, otherIv]): Mistake => [
        () =>
          (otherKey !== key || otherIv !== iv) &&
          opens(blocks, otherKey.slice(0, 16), otherIv.slice(0, 16))(),
        `加密时密钥用了 ${keyName}、初始向量用了 ${ivName}，应分别为 DataSecret 和 DataSecretIV。`,
        `The key was ${keyName} and the IV ${ivName}. Use DataSecret and DataSecretIV.`,
      ]),
    ),
    [
      () =>
        plain.length > 16 &&
        !isJson(plain) &&
        /^[^\p{Cc}\uFFFD]*[\]}]\s*$/u.test(plain.subarray(16).toString().replaceAll(/\s/g, '')) &&
        !/^\s*[[{]\s*"/.test(plain.toString()),
      '只有前 16 个字节是乱码：DataSecret 正确，DataSecretIV 有误。',
      'Only the first 16 bytes are garbled: DataSecret is right, and DataSecretIV is wrong.',
    ],
  ]);
}
