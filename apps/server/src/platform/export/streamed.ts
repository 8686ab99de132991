import type { Readable } from 'node:stream';

/** An answer that is sent as it is made, and outside the envelope: a file, or a stream of events. */
export class Streamed {
  readonly body: Readable;
  readonly headers: Record<string, string>;

  constructor(body: Readable, headers: Record<string, string>) {
    this.body = body;
    this.headers = headers;
  }
}
