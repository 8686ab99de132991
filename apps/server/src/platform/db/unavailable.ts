/** Thrown when too many queries are already waiting for a connection. */
export class PoolFullError extends Error {}

/**
 * These codes mean a broken connection, a full disk, too many connections, a statement time-out, a
 * shutdown or an unreachable host.
 */
const transientCodes =
  /^(08\w{3}|53[13]00|57014|57P0[123]|ECONN\w+|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** `pg` and Kysely give these errors no code, so they are matched by message. */
const transientMessages =
  /^(Connection terminated|timeout exceeded when trying to connect|Client .* is not queryable|Postgres connection has been discarded)/;

/** The database is away or overloaded: nothing is wrong with the work, and it may be tried again. */
export function isUnavailable(error: unknown): boolean {
  // pg-boss reports a worker's error as a plain object.
  const { code = '', message = '' }: { code?: string; message?: string } = Object(error);
  return (
    error instanceof PoolFullError || transientCodes.test(code) || transientMessages.test(message)
  );
}
