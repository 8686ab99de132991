import { type Keys, sealRequest } from '@evcs/cec102';
import { type SimulatorOptions, startSimulator } from '@evcs/simulator';
import { setOutbound } from '../modules/operators/keys/set-outbound.ts';
import { changeOperator } from '../modules/operators/lock-operator.ts';
import { transact } from '../platform/db/transact.ts';
import { createFeedServer } from '../transports/feed/create-feed-server.ts';
import type { TestPlatform } from './test-platform.ts';

const outbound: Keys = {
  operatorSecret: 'example-operator-secret',
  dataSecret: 'example-data-key',
  dataSecretIv: 'example-data-iv0',
  sigSecret: 'example-signature-secret',
};

/** The feed on a free loopback port. Disposing of it also stops its simulators. */
export async function openFeed(platform: TestPlatform) {
  const held = new AsyncDisposableStack();
  const { app, flushLog } = createFeedServer(platform);
  const url = `${await held.use(app).listen({ host: '127.0.0.1', port: 0 })}/evcs/v1`;

  /** Sends a body as it is, and gives the reply's envelope. */
  async function post(name: string, body: string | Uint8Array, headers = {}) {
    const response = await fetch(`${url}/${name}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json;charset=utf-8', ...headers },
      body,
    });
    const text = await response.text();
    if (response.status !== 200) throw new Error(`HTTP ${response.status}: ${text}`);
    const envelope: { Ret: number; Msg: string; Data: string; Sig: string } = JSON.parse(text);
    return envelope;
  }

  return {
    url,
    post,
    /** Writes the log and the counters now. */
    flushLog,
    /** Moves the clock on, so that the feed reads each live link again. */
    nextSecond: () => platform.setNow(new Date(platform.now().getTime() + 1000)),
    /** Admits an operator, with a simulator linked both ways and the link set to its dialect. Pulls need `EVCS_PRIVATE_PEERS=loopback`. */
    async link(operatorId: string, options: Partial<SimulatorOptions> = {}) {
      const keys = { inbound: await platform.addOperator(operatorId), outbound };
      const { now } = platform;
      const simulator = held.use(
        await startSimulator({ operatorId, keys, feedUrl: url, now, ...options }),
      );
      await transact(platform.db, (tx) =>
        setOutbound(tx, platform, operatorId, {
          baseUrl: simulator.url,
          keys: outbound,
          approved: true,
        }),
      );
      const { dialect } = options;
      if (dialect) {
        await transact(platform.db, (tx) =>
          changeOperator(tx, operatorId, { linkOptions: { dialect } }),
        );
      }
      /** A request's body, as this operator would sign it. */
      const seal = (plaintext: string, signing: Keys = keys.inbound, at = now()) =>
        sealRequest(plaintext, { operatorId, keys: signing, at, seq: 1 });
      return { ...simulator, operatorId, keys, seal };
    },
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}
