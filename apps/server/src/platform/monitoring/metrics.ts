import { interfaceNames } from '@evcs/cec102';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

export type Metrics = ReturnType<typeof createMetrics>;

const buckets = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10];
const knownInterfaces = new Set<string>(interfaceNames);

/** Creates the server's Prometheus metrics. No label takes a value that a caller chose. */
export function createMetrics() {
  const registry = new Registry();
  const about = <Label extends string>(name: string, help: string, ...labelNames: Label[]) => ({
    name: `evcs_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  const feedMessages = new Counter(
    about('feed_messages_total', 'Feed messages answered', 'interface', 'result', 'ret'),
  );
  const feedSeconds = new Histogram({
    ...about('feed_message_seconds', 'From reading a feed message to its answer'),
    buckets,
  });

  return {
    registry,
    about,
    apiCalls: new Counter(
      about('api_calls_total', 'API calls ended', 'audience', 'method', 'route', 'status'),
    ),
    apiSeconds: new Histogram({
      ...about('api_call_seconds', 'From an API call to the end of its answer', 'method', 'route'),
      buckets,
    }),
    apiUnderWay: new Gauge(about('api_calls_under_way', 'Running or waiting', 'audience')),
    openStreams: new Gauge(about('open_streams', 'Live-event readers and downloads', 'kind')),
    jobRuns: new Counter(about('job_runs_total', 'Jobs that this server ran', 'kind', 'result')),
    feedUnderWay: new Gauge(about('feed_messages_under_way', 'Read and not yet answered')),
    countFeedMessage(message: { name: string; result: string; ret?: number; durationMs: number }) {
      const { name, result, ret = 0, durationMs } = message;
      feedMessages.inc({ interface: knownInterfaces.has(name) ? name : 'unknown', result, ret });
      feedSeconds.observe(durationMs / 1000);
    },
  };
}
