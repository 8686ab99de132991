const token = /"(?:[^"\\]|\\.)*"?|\{\s*\}|\[\s*\]|[{}[\],:]|\s+/gs;
const maxDepth = 16;

/** Indents JSON token by token, because parsing would round long ids and fail on broken payloads. */
export function indentJson(text: string): string {
  if (!/^\s*[{[]/.test(text)) return text;
  let depth = 0;
  const newLine = () => `\n${'  '.repeat(Math.max(0, Math.min(depth, maxDepth)))}`;
  return text.replaceAll(token, (found) => {
    if (found === '{' || found === '[') {
      depth++;
      return found + newLine();
    }
    if (found === '}' || found === ']') {
      depth--;
      return newLine() + found;
    }
    if (found === ',') return found + newLine();
    return found === ':' ? ': ' : found.trim();
  });
}
