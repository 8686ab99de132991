import { type Readable, Transform } from 'node:stream';
import { findInterface, limits } from '@evcs/cec102';
import type { FastifyReply, FastifyRequest, preParsingHookHandler } from 'fastify';
import { refusals } from '../../modules/feed/index.ts';

/** This bounds the memory that one operator's large bodies can take. */
const maxAtOnce = 2;

/** The URL's last part, which names the interface. */
export const segmentOf = ({ url }: FastifyRequest): string =>
  /([^/?]*)\/*(?:\?|$)/.exec(url.slice(0, 300))?.[1] ?? '';

export const maxBodyBytes = (segment: string): number =>
  findInterface(segment) === 'notification_realtime_power_info'
    ? limits.powerBodyBytes
    : limits.bodyBytes;

/** Passes on a body of unknown length, but waits for `admit` before it passes the usual limit. */
function admitWhenLarge(payload: Readable, admit: () => Promise<void>): Readable {
  let bytes = 0;
  const gate = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      const wasSmall = bytes <= limits.bodyBytes;
      bytes += chunk.length;
      if (wasSmall && bytes > limits.bodyBytes) admit().then(() => done(null, chunk), done);
      else done(null, chunk);
    },
  });
  payload.on('error', (error) => gate.destroy(error));
  gate.on('error', () => payload.resume());
  return payload.pipe(gate);
}

/**
 * A hook that lets a body pass the usual limit only for real-time power, and only with a valid token.
 * Both are checked before the body is read.
 */
export function guardLargeBodies(
  findTokenHolder: (authorization: string | undefined) => Promise<string | undefined>,
): preParsingHookHandler {
  const underWay = new Map<string, number>();
  const add = (id: string, change: number) => underWay.set(id, (underWay.get(id) ?? 0) + change);

  async function admit(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const maxBytes = maxBodyBytes(segmentOf(request));
    const length = Number(request.headers['content-length']);
    if (maxBytes === limits.bodyBytes || length > maxBytes) {
      // A refused body is discarded so that its sender hears the refusal, unless it may have no end.
      if (!(length <= limits.powerBodyBytes)) reply.header('connection', 'close');
      throw refusals.tooLarge(maxBytes);
    }
    const operatorId = await findTokenHolder(request.headers.authorization).catch(() => {
      throw refusals.databaseAway();
    });
    // An operator whose token has expired must hear that, and not that its message is too large.
    if (!operatorId) throw refusals.badToken();
    if (reply.raw.closed || (underWay.get(operatorId) ?? 0) >= maxAtOnce) throw refusals.busy();
    add(operatorId, 1);
    reply.raw.once('close', () => add(operatorId, -1));
  }

  return (request, reply, payload, done) => {
    const { 'content-length': length, 'transfer-encoding': isChunked } = request.headers;
    if (isChunked)
      done(
        null,
        admitWhenLarge(payload, () => admit(request, reply)),
      );
    else if (Number(length) > limits.bodyBytes)
      admit(request, reply).then(() => done(null, payload), done);
    else done(null, payload);
  };
}
