import type { StaleEdit } from '@evcs/contract/envelope';

interface Details extends ErrorOptions, Partial<StaleEdit> {
  fields?: Record<string, string>;
}

/** A call that failed. Its message is in the user's language, ready to show. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  /** The envelope's code, or else the HTTP status. Undefined when no answer came. */
  readonly code: number | undefined;
  /** What is wrong with particular fields, by their dotted paths. */
  readonly fields: Record<string, string>;
  /** When an edit is refused as stale, this holds the record as it is now. */
  readonly current: StaleEdit['current'] | undefined;

  constructor(
    code: number | undefined,
    message: string,
    { fields = {}, current, ...options }: Details = {},
  ) {
    super(message, options);
    this.code = code;
    this.fields = fields;
    this.current = current;
  }
}
