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

/** Checked before parsing, because the parser recurses and could overflow the stack. */
function isTooDeep(text: string): boolean {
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

/** An envelope as the standard has it. With no number in it, the built-in parser loses nothing. */
const onlyStrings = /^\{(?:"\w{1,16}":"[\w+/=]*",){4}"\w{1,16}":"[\w+/=]*"\}$/;

export function parseJson(text: string, code: number, what: Text): unknown {
  if (onlyStrings.test(text)) return JSON.parse(text);
  if (isTooDeep(text)) {
    throw new FeedRefusal(code, {
      zh: `${what.zh}嵌套超过 ${limits.depth} 层`,
      en: `${what.en} is nested more than ${limits.depth} deep`,
    });
  }
  try {
    return parse(text.trim());
  } catch (error) {
    const cause = excerpt(error instanceof Error ? error.message : '', 120);
    throw new FeedRefusal(code, {
      zh: `${what.zh}不是有效的 JSON（${cause}）`,
      en: `${what.en} is not JSON (${cause})`,
    });
  }
}
