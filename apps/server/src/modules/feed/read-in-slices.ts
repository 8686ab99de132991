import { setImmediate } from 'node:timers/promises';
import {
  FeedRefusal,
  type Findings,
  type InterfaceName,
  limits,
  type Payloads,
  readRequest,
} from '@evcs/cec102';
import { refusals } from './refusals.ts';

const sliceLength = 200_000;
const listStart = /^\s*\{\s*"\w+"\s*:\s*\[/;

/**
 * Cuts `{"Key": [a, b, c]}` between entries, into shorter texts of the same form. It only counts
 * brackets, and leaves the check of the JSON to whoever reads the slices. Any other text stays whole.
 */
function* slicesOf(text: string): Generator<string> {
  const head = listStart.exec(text)?.[0] ?? '';
  let start = head.length;
  let depth = 0;
  let inString = false;
  for (let index = start; head && depth >= 0 && index < text.length; index++) {
    const char = text[index];
    if (char === '"') inString = !inString;
    else if (inString) index += char === '\\' ? 1 : 0;
    else if (char === '{' || char === '[') depth++;
    else if (char === '}' || char === ']') depth--;
    else if (char === ',' && depth === 0 && index - start >= sliceLength) {
      yield `${head}${text.slice(start, index)}]}`;
      start = index + 1;
    }
  }
  yield head + text.slice(start);
}

/** A refusal counts entries from the start of its slice, but the sender knows only the whole list. */
function renumber({ ret, text }: FeedRefusal, earlier: number): FeedRefusal {
  const shift = (words: string) =>
    words.replace(/(?<=^Data\[)\d+/, (index) => String(earlier + Number(index)));
  return new FeedRefusal(ret, { zh: shift(text.zh), en: shift(text.en) });
}

/**
 * Like `readRequest`, for a message of real-time power. Reading many megabytes takes seconds, so other
 * calls are served between its slices.
 */
export async function readInSlices<Name extends InterfaceName>(
  name: Name,
  plaintext: string,
  findings: Findings,
): Promise<Payloads<Name>> {
  const items: Payloads<Name>['items'] = [];
  for (const slice of slicesOf(plaintext)) {
    await setImmediate();
    try {
      for (const item of readRequest(name, slice, findings).items) items.push(item);
    } catch (error) {
      throw error instanceof FeedRefusal ? renumber(error, items.length) : error;
    }
    if (items.length > limits.powerStations) throw refusals.tooManyStations();
  }
  return { items, isBatch: false };
}
