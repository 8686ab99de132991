import { setInterval } from 'node:timers/promises';
import { serve } from '../evcs.ts';
import type { Figure, Part, PeakLoad } from '../part.ts';
import { step } from '../step.ts';
import { serveBaseline } from './baseline.ts';
import { openSender, type Sender } from './sender.ts';
import { createTraffic, type Message, peakRate } from './traffic.ts';

const rounds = 3;
const connectionCounts = [64, 256];

type Rate = Awaited<ReturnType<Sender['sendAll']>>;

const middle = (rates: Rate[]): Rate =>
  rates.toSorted((a, b) => a.perSecond - b.perSecond)[rates.length >> 1] ?? {
    perSecond: NaN,
    p95Ms: NaN,
  };

const shown = ({ perSecond, p95Ms }: Rate): string =>
  `${Math.round(perSecond).toLocaleString('en')} a second, p95 ${Math.round(p95Ms)} ms`;

/** The product and the bare handler take the same messages in turn. Each figure is the middle round's. */
export const measureFeed: Part = async ({ full, quick }) => {
  await using server = await serve(full.url, { EVCS_FEED_RATE: 100_000 });
  await using bare = await serveBaseline(full);
  const traffic = await createTraffic(full);
  const works = [
    {
      work: "The feed at the province's mix",
      least: 1,
      next: () => traffic.mix(quick ? 4000 : 7000),
    },
    { work: 'Bills alone', least: 0.5, next: () => traffic.bills(quick ? 1500 : 3000) },
  ];

  const figures: Figure[] = [];
  for (const { work, least, next } of works) {
    for (const connections of connectionCounts) {
      await using ours = await openSender(server.urls.feed, full, connections);
      await using theirs = await openSender(bare.url, full, connections);
      const race = async (messages: Message[]) => ({
        product: await ours.sendAll(messages),
        baseline: await theirs.sendAll(messages),
      });
      const results = await step(`${work}, ${connections} connections`, async () => {
        if (figures.length === 0) await race(traffic.opening());
        // One round lets both processes warm up to this work, and is not counted.
        await race(next());
        return Array.fromAsync({ length: rounds }, () => race(next()));
      });
      const product = middle(results.map((result) => result.product));
      const baseline = middle(results.map((result) => result.baseline));
      const ratio = product.perSecond / baseline.perSecond;
      figures.push({
        work: `${work}, ${connections} connections`,
        result: `${shown(product)}: ${ratio.toFixed(2)} ×`,
        baseline: `bare handler: ${shown(baseline)}`,
        target: `at least ${least} ×`,
        met: ratio >= least,
      });
    }
  }
  if (!(await traffic.isAllBooked())) throw new Error('An acknowledged bill is not in the books');
  return figures;
};

const ticksPerSecond = 20;
const longestPeakSeconds = 1800;

/** At its own pace, whether or not the answers keep up. It fails if any message is refused. */
export const peakLoad: PeakLoad = async (site) => {
  const traffic = await createTraffic(site);
  const sender = await openSender(site.server.urls.feed, site, 256);
  await sender.sendAll(traffic.opening());
  let isStopped = false;
  let refusal: unknown;

  async function run(): Promise<void> {
    const began = performance.now();
    let due: Message[] = [];
    let sent = 0;
    for await (const _ of setInterval(1000 / ticksPerSecond)) {
      const seconds = (performance.now() - began) / 1000;
      if (isStopped || refusal || seconds > longestPeakSeconds) return;
      for (; sent < seconds * peakRate; sent++) {
        if (due.length === 0) due = traffic.mix(peakRate).toReversed();
        const message = due.pop();
        if (message) sender.send(message).catch((error: unknown) => (refusal ??= error));
      }
    }
  }
  const running = run();
  return {
    async [Symbol.asyncDispose]() {
      isStopped = true;
      await running;
      await sender[Symbol.asyncDispose]();
      if (refusal) throw new Error('The feed refused a message at its peak', { cause: refusal });
    },
  };
};
