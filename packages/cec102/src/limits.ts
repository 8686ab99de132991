export const limits = {
  /** The largest request body. */
  bodyBytes: 1_048_576,
  /** The largest body of real-time power, which holds all of an operator's stations at once. */
  powerBodyBytes: 33_554_432,
  powerStations: 50_000,
  /** The largest reply body. It is higher because a page of stations is large. */
  replyBytes: 8_388_608,
  /** How deeply objects and arrays may nest. */
  depth: 16,
  /** Payloads in one request. */
  batchLength: 1000,
  /** Entries in a list inside a payload. */
  listLength: 10_000,
  idLength: 64,
  /** Longer text is cut. */
  textLength: 500,
  /** Findings reported for one message. */
  findings: 50,
  tokenSeconds: 604_800,
} as const;
