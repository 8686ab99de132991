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

/** Puts PostgreSQL's refusal of a privilege into one line. A role that may not use the schema is told that it has none. */
export function ifNotOwner(error: unknown): SetupError | undefined {
  const { code, message } = Object(error);
  if (code !== '42501' && code !== '3F000') return undefined;
  return new SetupError(
    `the database role may not do this (${message}); it must own the database and its tables, so connect as their owner, or have a superuser run ALTER DATABASE name OWNER TO role, ALTER SCHEMA public OWNER TO role and, for tables that another role made, REASSIGN OWNED BY other TO role`,
  );
}
