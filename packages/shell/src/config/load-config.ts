import { configTimeoutMs } from '../constants.ts';
import { defaultConfig, type LoadedConfig, parseConfig } from './parse-config.ts';

export async function loadConfig(): Promise<LoadedConfig> {
  const text = await fetch('config.json', {
    cache: 'no-cache',
    signal: AbortSignal.timeout(configTimeoutMs),
  })
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  return text === undefined
    ? { config: defaultConfig, problem: { kind: 'unreachable' } }
    : parseConfig(text);
}
