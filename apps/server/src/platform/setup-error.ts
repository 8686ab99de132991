/** A problem with the machine or the settings, which whoever runs `evcs` must fix. It prints as one line. */
export class SetupError extends Error {}

/**
 * Makes a `catch` handler that reports a file system or database error as a `SetupError`. Such
 * errors have a code, and a bug has none.
 */
export const failedTo =
  (auditAction: string) =>
  (error: unknown): never => {
    throw error instanceof Error && 'code' in error
      ? new SetupError(`could not ${auditAction} (${error.message})`)
      : error;
  };
