import { configTimeoutMs } from '../constants.ts';
import { defaultConfig, type LoadedConfig, parseConfig } from './parse-config.ts';

/** Editors on Chinese Windows also save as UTF-16 or GBK. */
function decode(bytes: ArrayBuffer): string {
  const encoding = new Uint8Array(bytes)[0] === 0xff ? 'utf-16le' : 'utf-8';
  const text = new TextDecoder(encoding).decode(bytes);
  return text.includes('\uFFFD') ? new TextDecoder('gb18030').decode(bytes) : text;
}

export async function loadConfig(): Promise<LoadedConfig> {
  const text = await fetch('config.json', {
    cache: 'no-cache',
    signal: AbortSignal.timeout(configTimeoutMs),
  })
    .then((response) => (response.ok ? response.arrayBuffer().then(decode) : undefined))
    .catch(() => undefined);
  return text === undefined
    ? { config: defaultConfig, problem: { kind: 'unreachable' } }
    : parseConfig(text);
}
