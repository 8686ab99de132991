/** So many wait for a connection already that another is turned away. */
export class PoolFullError extends Error {}

/** A broken connection, a full disk, too many connections, a statement's time-out, a shutdown, or no way there. */
const passingCodes =
  /^(08\w{3}|53[13]00|57014|57P0[123]|ECONN\w+|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** `pg` and Kysely give these no code. */
const passingMessages =
  /^(Connection terminated|timeout exceeded when trying to connect|Client .* is not queryable|Postgres connection has been discarded)/;

/** The database is away or overloaded: nothing is wrong with the work, and it may be tried again. */
export function isUnavailable(error: unknown): boolean {
  // pg-boss reports a worker's error as a plain object.
  const { code = '', message = '' }: { code?: string; message?: string } = Object(error);
  return error instanceof PoolFullError || passingCodes.test(code) || passingMessages.test(message);
}
