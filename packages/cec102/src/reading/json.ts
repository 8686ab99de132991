import type { Text } from '@evcs/domain/text';
import { LosslessNumber, parse } from 'lossless-json';
import { limits } from '../limits.ts';
import { maskValue } from '../mask.ts';
import { excerpt, FeedRefusal } from '../refusal.ts';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** A string, or a number's digits exactly as they were sent. */
export function scalarText(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return String(value);
  return value instanceof LosslessNumber ? value.value : undefined;
}

/** A field as an example shows it. */
export function quote(field: string, value: unknown): string {
  const text = scalarText(value);
  if (text === undefined) {
    const shape = Array.isArray(value) ? '[…]' : isObject(value) ? '{…}' : JSON.stringify(value);
    return `${field}: ${shape}`;
  }
  const shown = excerpt(maskValue(field, text));
  return `${field}: ${typeof value === 'string' ? `"${shown}"` : shown}`;
}

const hasManyBrackets = new RegExp(`^(?:[^[{]*[[{]){${limits.depth + 1}}`);

/** Checked before parsing, because the parser recurses and could overflow the stack. */
function isTooDeep(text: string): boolean {
  if (!hasManyBrackets.test(text)) return false;
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (char === '"') inString = !inString;
    else if (inString) index += char === '\\' ? 1 : 0;
    else if (char === '}' || char === ']') depth--;
    else if ((char === '{' || char === '[') && ++depth > limits.depth) return true;
  }
  return false;
}

/** The built-in parser is several times as fast. If its result is written back as the same text, it lost no digit and no key. */
function parseExactly(text: string): unknown {
  try {
    const json: unknown = JSON.parse(text);
    if (JSON.stringify(json) === text) return json;
  } catch {
    // The other parser words the fault, without quoting the payload.
  }
  return parse(text);
}

export function parseJson(text: string, code: number, what: Text): unknown {
  if (isTooDeep(text)) {
    throw new FeedRefusal(code, {
      zh: `${what.zh}嵌套超过 ${limits.depth} 层`,
      en: `${what.en} is nested more than ${limits.depth} deep`,
    });
  }
  try {
    return parseExactly(text.trim());
  } catch (error) {
    const cause = excerpt(error instanceof Error ? error.message : '', 120);
    throw new FeedRefusal(code, {
      zh: `${what.zh}不是有效的 JSON（${cause}）`,
      en: `${what.en} is not JSON (${cause})`,
    });
  }
}
