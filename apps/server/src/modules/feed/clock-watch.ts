import { formatDateTime, minuteMs } from '@evcs/domain/time';
import type { QualityFinding } from '../messages/index.ts';

const sampleEveryMs = 10_000;
const maxSamples = 60;
const toleratedMs = minuteMs;
const lastingMs = 5 * minuteMs;
/** Two samples that differ by no more than this show the same skew. */
const jitterMs = 30_000;

interface Sample {
  at: number;
  aheadMs: number;
}

/**
 * Tells a wrong clock from late messages: a wrong clock is off by the same amount in most messages, for
 * minutes on end. It samples in memory, so that a message costs no query.
 */
export class ClockWatch {
  readonly #field: string;
  readonly #samples = new Map<string, Sample[]>();

  constructor(field: string) {
    this.#field = field;
  }

  /** Gives a finding each time that a skew has lasted. `readTime` is called only for a sample. */
  check(operatorId: string, readTime: () => Date | undefined, now: Date): QualityFinding[] {
    const at = now.getTime();
    const earlier = this.#samples.get(operatorId) ?? [];
    if (at - (earlier.at(-1)?.at ?? 0) < sampleEveryMs) return [];
    const time = readTime();
    if (!time) return [];
    const aheadMs = time.getTime() - at;
    const samples = [...earlier, { at, aheadMs }].slice(-maxSamples);
    const alike = samples.filter((sample) => Math.abs(sample.aheadMs - aheadMs) <= jitterMs);
    const isSkewed =
      Math.abs(aheadMs) > toleratedMs &&
      alike.length >= 3 &&
      alike.length > samples.length / 2 &&
      alike.some((sample) => at - sample.at >= lastingMs);
    this.#samples.set(operatorId, isSkewed ? [] : samples);
    if (!isSkewed) return [];
    const seconds = Math.round(Math.abs(aheadMs) / 1000);
    const skew =
      aheadMs > 0
        ? `快 ${seconds} 秒 / ${seconds} s ahead`
        : `慢 ${seconds} 秒 / ${seconds} s behind`;
    const field = this.#field;
    return [{ kind: 'clockSkew', field, example: `${field} ${formatDateTime(time)}: ${skew}` }];
  }
}
