/** A call that failed. Its message is in the user's language, ready to show. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  /** The envelope's code, or else the HTTP status. Undefined when no answer came. */
  readonly code: number | undefined;
  /** What is wrong with particular fields, by their dotted paths. */
  readonly fields: Record<string, string>;

  constructor(
    code: number | undefined,
    message: string,
    { fields = {}, ...options }: ErrorOptions & { fields?: Record<string, string> } = {},
  ) {
    super(message, options);
    this.code = code;
    this.fields = fields;
  }
}
