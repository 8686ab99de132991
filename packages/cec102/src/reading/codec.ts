import { type Dialect, dialects, dialectsMarkedBy, type Part } from '../dialects.ts';
import type { Findings } from '../findings.ts';
import { limits } from '../limits.ts';
import { badPayload, excerpt, FeedRefusal } from '../refusal.ts';
import { spellingsOf } from './aliases.ts';
import { isObject, quote } from './json.ts';

/** One declaration both reads leniently and writes strictly. */
export interface Codec<Value> {
  /** Undefined when the value is unreadable. */
  read(raw: unknown, field: string, findings: Findings): Value | undefined;
  write(value: Value, dialect: Dialect): unknown;
  /** The standard itself allows an empty string. */
  mayBeEmpty?: boolean;
}

export type ValueOf<C> = C extends Codec<infer Value> ? Value : never;

type Severity = 'refuse' | 'note' | 'ignore';

interface Field<Value, Absent extends Severity = Severity> {
  wire: string;
  codec: Codec<Value>;
  ifAbsent: Absent;
  ifUnreadable: Severity;
}

const field =
  <Absent extends Severity>(ifAbsent: Absent, ifUnreadable: Severity) =>
  <Value>(wire: string, codec: Codec<Value>): Field<Value, Absent> => ({
    wire,
    codec,
    ifAbsent,
    ifUnreadable,
  });

/** A field without which the message is refused. */
export const needed = field('refuse', 'refuse');
/** A field that the standard requires but the platform can do without. Its absence is noted. */
export const expected = field('note', 'note');
export const optional = field('ignore', 'note');
/** A bill's figure: it may be unknown, but a garbled one must not be booked as unknown. */
export const figure = field('note', 'refuse');
export const optionalFigure = field('ignore', 'refuse');

type Fields = Record<string, Field<unknown>>;
type NeededKeys<F extends Fields> = {
  [K in keyof F]: F[K]['ifAbsent'] extends 'refuse' ? K : never;
}[keyof F];
type Flat<T> = { [K in keyof T]: T[K] };
type Shape<F extends Fields> = Flat<
  { [K in NeededKeys<F>]: ValueOf<F[K]['codec']> } & {
    [K in Exclude<keyof F, NeededKeys<F>>]?: ValueOf<F[K]['codec']>;
  }
>;

const none: string[] = [];

const isBlank = (raw: unknown) => typeof raw === 'string' && raw.trim() === '';

function readField(
  { wire, codec, ifAbsent, ifUnreadable }: Field<unknown>,
  raw: unknown,
  findings: Findings,
) {
  if (raw == null || isBlank(raw)) {
    if (ifAbsent === 'refuse') throw badPayload(`缺少 ${wire}`, `${wire} is missing`);
    if (ifAbsent === 'note') findings.note('missingField', wire, wire);
    else if (raw != null && !codec.mayBeEmpty) {
      findings.note('emptyValue', wire, quote(wire, raw));
    }
    return undefined;
  }
  const value = codec.read(raw, wire, findings);
  if (value !== undefined) return value;
  const example = quote(wire, raw);
  if (ifUnreadable === 'refuse') {
    throw badPayload(
      `取值无法识别或超出范围：${example}`,
      `Unreadable or out of range: ${example}`,
    );
  }
  findings.note('unreadableValue', wire, example);
  return undefined;
}

/** With `part`, a dialect may have its own names for the fields, and may lack some. */
export function record<F extends Fields>(fields: F, part?: Part): Codec<Shape<F>> {
  const nameIn = (dialect: Dialect, wire: string) => (part && dialect.fields[part]?.[wire]) ?? wire;
  const omits = (dialect: Dialect, wire: string) => part && dialect.omits[part]?.includes(wire);
  const namesInDialects = (wire: string) =>
    Object.values(dialects).map((dialect) => nameIn(dialect, wire).toLowerCase());
  const members = Object.entries(fields).map(([name, member]) => ({
    ...member,
    name,
    spellings: [...new Set([...spellingsOf(member.wire), ...namesInDialects(member.wire)])],
    marks: dialectsMarkedBy(member.wire),
  }));
  const known = new Set(members.flatMap(({ spellings }) => spellings));
  const standsForOther = (wire: string) =>
    members.some((other) => other.wire !== wire && other.spellings.includes(wire.toLowerCase()));
  const plain = new Set(members.map(({ wire }) => wire).filter((wire) => !standsForOther(wire)));

  return {
    read(raw, _field, findings) {
      if (!isObject(raw)) return undefined;
      /** The keys that are not spelled as the standard has them. Most senders have none. */
      const sent = new Map<string, string>();
      for (const key of Object.keys(raw)) {
        if (plain.has(key)) continue;
        const folded = key.toLowerCase();
        if (known.has(folded)) sent.set(folded, key);
        else findings.note('extraField', excerpt(key), excerpt(key));
      }
      const values: Record<string, unknown> = {};
      for (const member of members) {
        let found = raw[member.wire];
        for (const spelling of sent.size > 0 ? member.spellings : none) {
          if (found != null && found !== '') break;
          const key = sent.get(spelling);
          if (key === undefined || key === member.wire) continue;
          if (key !== nameIn(findings.dialect, member.wire)) {
            findings.note('fieldName', member.wire, `${key} → ${member.wire}`);
            findings.noteMark(dialectsMarkedBy(key), key);
          }
          found = raw[key];
        }
        if (found == null && member.ifAbsent === 'note' && omits(findings.dialect, member.wire))
          continue;
        const value = readField(member, found, findings);
        if (value === undefined) continue;
        values[member.name] = value;
        findings.noteMark(member.marks, member.wire);
      }
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- built field by field above
      return values as Shape<F>;
    },
    write(values: Record<string, unknown>, dialect) {
      const written: Record<string, unknown> = {};
      for (const { name, wire, codec } of members) {
        if (values[name] != null && !omits(dialect, wire))
          written[nameIn(dialect, wire)] = codec.write(values[name], dialect);
      }
      return written;
    },
  };
}

/** One object may stand for a list. With `skipBad`, a bad entry does not cost the good ones. */
export function list<Value>(
  item: Codec<Value>,
  { skipBad = false, max = limits.listLength }: { skipBad?: boolean; max?: number } = {},
): Codec<Value[]> {
  return {
    read(raw, wire, findings) {
      if (!Array.isArray(raw)) findings.note('wrapping', wire, quote(wire, raw));
      const entries: unknown[] = Array.isArray(raw) ? raw : [raw];
      if (entries.length > max) {
        throw badPayload(`${wire} 超过 ${max} 条`, `${wire} has more than ${max} entries`);
      }
      return entries.flatMap((entry, index) => {
        try {
          const value = item.read(entry, wire, findings);
          if (value !== undefined) return [value];
          if (skipBad) findings.note('entrySkipped', wire, `${wire}[${index}]`);
          else throw badPayload('无法读取', 'It cannot be read');
        } catch (error) {
          if (!(error instanceof FeedRefusal)) throw error;
          const at = `${wire}[${index}]: `;
          if (!skipBad) throw badPayload(at + error.text.zh, at + error.text.en);
          findings.note('entrySkipped', wire, at + error.message);
        }
        return [];
      });
    },
    write: (values, dialect) => values.map((value) => item.write(value, dialect)),
  };
}

/** Gives what a codec reads another shape, or checks it. */
export function convert<Wire, Value>(
  codec: Codec<Wire>,
  from: (wire: Wire, findings: Findings) => Value | undefined,
  to: (value: NoInfer<Value>) => NoInfer<Wire>,
): Codec<Value> {
  return {
    read(raw, wire, findings) {
      const value = codec.read(raw, wire, findings);
      return value === undefined ? undefined : from(value, findings);
    },
    write: (value, dialect) => codec.write(to(value), dialect),
  };
}
