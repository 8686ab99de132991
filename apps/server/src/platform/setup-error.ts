/** Something about the machine or the settings that whoever runs `evcs` must mend. It prints as one line. */
export class SetupError extends Error {}

/** For a `catch`: says what the file system or the database objected to. Their errors have a code; a bug has none. */
export const failedTo =
  (auditAction: string) =>
  (error: unknown): never => {
    throw error instanceof Error && 'code' in error
      ? new SetupError(`could not ${auditAction} (${error.message})`)
      : error;
  };
