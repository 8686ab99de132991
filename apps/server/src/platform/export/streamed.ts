import type { Readable } from 'node:stream';

/** An answer that is sent as it is made, and outside the envelope: a file, or a stream of events. */
export class Streamed {
  readonly body: Readable;
  readonly headers: Record<string, string>;
  /** A stream of events has none. */
  readonly fileName: string | undefined;

  constructor(body: Readable, headers: Record<string, string>, fileName?: string) {
    this.fileName = fileName;
    this.body = body;
    this.headers = headers;
  }
}
