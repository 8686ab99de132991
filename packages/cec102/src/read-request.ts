import { dialects, dialectsMarkedBy } from './dialects.ts';
import type { Findings } from './findings.ts';
import { limits } from './limits.ts';
import {
  type InterfaceName,
  interfaceNames,
  interfaces,
  type RequestOf,
  wrappers,
} from './messages/interfaces.ts';
import { spellingsOf } from './reading/aliases.ts';
import { type Codec, list } from './reading/codec.ts';
import { isObject, parseJson } from './reading/json.ts';
import { badPayload, excerpt, ret } from './refusal.ts';

const withoutPrefix = (segment: string) => segment.replace(/^supervise_/i, '');

const namesBySpelling = new Map(
  interfaceNames.flatMap((name) => {
    const inDialects = Object.values(dialects).flatMap(({ names }) => names[name] ?? []);
    return [...spellingsOf(name), ...inDialects].map(
      (spelling) => [withoutPrefix(spelling).toLowerCase(), name] as const,
    );
  }),
);

export const findInterface = (segment: string): InterfaceName | undefined =>
  namesBySpelling.get(withoutPrefix(segment).toLowerCase());

/** The interface that a URL's last segment names. */
export function readInterfaceName(segment: string, findings: Findings): InterfaceName {
  const name = findInterface(segment);
  if (!name) {
    throw badPayload(`没有此接口：${excerpt(segment)}`, `No such interface: ${excerpt(segment)}`);
  }
  const own = [name, withoutPrefix(findings.dialect.names[name] ?? name)];
  if (!own.includes(withoutPrefix(segment)))
    findings.note('interfaceName', name, `${segment} → ${name}`);
  findings.noteMark(dialectsMarkedBy(segment), segment);
  return name;
}

export const parsePayload = (plaintext: string) =>
  parseJson(plaintext, ret.badPayload, { zh: 'Data 解密后的内容', en: 'The decrypted Data' });

export function readOne<Value>(codec: Codec<Value>, json: unknown, findings: Findings): Value {
  const value = codec.read(json, 'Data', findings);
  if (value === undefined) throw badPayload('Data 不是 JSON 对象', 'Data is not a JSON object');
  return value;
}

function unwrap(json: unknown, spellings: string[], findings: Findings): unknown[] {
  if (Array.isArray(json)) return json.flatMap((entry) => unwrap(entry, spellings, findings));
  if (!isObject(json)) return [json];
  const key = Object.keys(json).find((sent) => spellings.includes(sent.toLowerCase()));
  if (key === undefined) return [json];
  for (const beside of Object.keys(json)) {
    if (beside !== key) findings.note('extraField', excerpt(beside), excerpt(beside));
  }
  return unwrap(json[key], spellings, findings);
}

export interface Payloads<Name extends InterfaceName> {
  /** The request's payloads. There is always at least one. */
  items: RequestOf<Name>[];
  /** Whether to answer with an array, a reply for each item. Otherwise one reply answers them all. */
  isBatch: boolean;
}

/** A batch is read whole or refused whole. */
export function readRequest<Name extends InterfaceName>(
  name: Name,
  plaintext: string,
  findings: Findings,
): Payloads<Name> {
  const json = parsePayload(plaintext);
  const keys = wrappers[name];
  let entries: unknown[] = Array.isArray(json) ? json : [json];
  if (keys) {
    const [standard] = keys;
    if (name === 'notification_stationStatus' && !(isObject(json) && isObject(json[standard]))) {
      findings.note('wrapping', standard, plaintext.slice(0, 60).replace(/:.*/s, ': …'));
    }
    entries = unwrap(json, keys.flatMap(spellingsOf), findings);
  }
  if (entries.length === 0) throw badPayload('Data 中没有数据', 'Data holds no payload');

  const { request } = interfaces[name];
  const max =
    name === 'notification_realtime_power_info' ? limits.powerStations : limits.batchLength;
  const items =
    entries.length === 1
      ? [readOne(request, entries[0], findings)]
      : readOne(list(request, { max }), entries, findings);
  return { items, isBatch: !keys && Array.isArray(json) };
}
