import type { Text } from '@evcs/domain/text';
import type { Keys } from './crypto.ts';
import type { Dialect } from './dialects.ts';
import { checkSignature, decrypt, parseEnvelope } from './envelope.ts';
import { type Finding, Findings } from './findings.ts';
import { maskPayload } from './mask.ts';
import type { InterfaceName } from './messages/interfaces.ts';
import { cipherMistake, signatureMistake } from './mistakes.ts';
import { parsePayload, readRequest } from './read-request.ts';
import { FeedRefusal } from './refusal.ts';

export interface ExplainedStep {
  step: 'envelope' | 'signature' | 'cipher' | 'payload';
  ok: boolean;
  text: Text;
}

export interface Explanation {
  ok: boolean;
  steps: ExplainedStep[];
  /** The decrypted payload, with personal data masked. */
  plaintext?: string;
  findings: Finding[];
}

const passed: Record<ExplainedStep['step'], Text> = {
  envelope: { zh: '报文的五个字段齐全。', en: 'The envelope has its five fields.' },
  signature: { zh: '签名正确。', en: 'The signature is right.' },
  cipher: { zh: 'Data 解密成功。', en: 'Data decrypts.' },
  payload: { zh: '业务数据可以读取。', en: 'The payload can be read.' },
};

const otherDirection: Text = {
  zh: '用了另一个方向的密钥。应使用被调用方签发的那一套。',
  en: "It uses the other direction's keys. Use the set issued by the side being called.",
};

interface ExplainOptions {
  /** When the interface is named, the payload's fields are checked too. */
  name?: InterfaceName;
  /** The other direction's set, which is often used by mistake. */
  otherKeys?: Keys;
  dialect?: Dialect;
}

/**
 * Why a pasted request fails, step by step. It decrypts even when Sig is wrong, so offer it only to
 * those who may see these keys. It never shows a key or the right Sig.
 */
export function explainMessage(
  body: string,
  keys: Keys,
  { name, otherKeys, dialect }: ExplainOptions = {},
): Explanation {
  const findings = new Findings(dialect);
  const steps: ExplainedStep[] = [];

  function attempt<Result>(
    step: ExplainedStep['step'],
    run: () => Result,
    why?: () => Text | undefined,
  ) {
    try {
      const result = run();
      steps.push({ step, ok: true, text: passed[step] });
      return result;
    } catch (error) {
      if (!(error instanceof FeedRefusal)) throw error;
      steps.push({ step, ok: false, text: why?.() ?? error.text });
      return undefined;
    }
  }

  function ifOtherKeys(run: (other: Keys) => unknown): Text | undefined {
    if (!otherKeys) return undefined;
    try {
      run(otherKeys);
      return otherDirection;
    } catch {
      return undefined;
    }
  }

  const envelope = attempt('envelope', () => parseEnvelope(body, findings));
  if (!envelope) return { ok: false, steps, findings: findings.list };

  attempt(
    'signature',
    () => checkSignature(envelope, [keys], findings),
    () =>
      ifOtherKeys((other) => checkSignature(envelope, [other], new Findings())) ??
      signatureMistake(envelope, keys),
  );

  const { data } = envelope;
  const mistake = cipherMistake(data, keys);
  const plaintext = attempt(
    'cipher',
    () => {
      const text = decrypt({ data, keys }, findings);
      // A wrong IV garbles only the first block, often into valid text.
      if (mistake) parsePayload(text);
      return text;
    },
    () =>
      ifOtherKeys((other) => parsePayload(decrypt({ data, keys: other }, new Findings()))) ??
      mistake,
  );
  if (plaintext !== undefined) {
    attempt('payload', () =>
      name ? readRequest(name, plaintext, findings) : parsePayload(plaintext),
    );
  }
  return {
    ok: steps.every(({ ok }) => ok),
    steps,
    plaintext: plaintext && maskPayload(plaintext),
    findings: findings.list,
  };
}
