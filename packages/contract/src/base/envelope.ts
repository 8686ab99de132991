/** Every answer of the API. Our server's HTTP status equals `code`. */
export interface Envelope<Data = unknown> {
  code: number | string;
  msg: string;
  data: Data;
}

/** The `data` of a refusal that concerns particular fields: the cause, by the field's dotted path. */
export interface FieldErrors {
  fields: Record<string, string>;
}

/** The `data` of a refused edit whose `version` is out of date. */
export interface StaleEdit {
  /** The call's own fields as they are stored now, with the present `version`. */
  current: Record<string, unknown>;
}

export const codes = {
  ok: 200,
  badInput: 400,
  signedOut: 401,
  /** The call has not run. Repeat it with the token in `data.token`. */
  tokenRefreshed: 402,
  forbidden: 403,
  notFound: 404,
  conflict: 409,
  tooLarge: 413,
  /** The account was disabled, its password changed, or an administrator signed it out. */
  revoked: 416,
  tooManyRequests: 429,
  serverFault: 500,
  unavailable: 503,
} as const;
