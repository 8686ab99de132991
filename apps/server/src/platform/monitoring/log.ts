import { type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from '../config.ts';

const maxUnreadBytes = 8 * 1024 * 1024;
/**
 * These fields of an error are safe to log. Others hold rows (`detail`), parameters, URLs or a
 * whole connection.
 */
const plainFields = ['code', 'table', 'column', 'constraint', 'routine', 'syscall'];

/** A parser's message, and PostgreSQL's for a bad value (22) or a `raise` (P0), quote their input. */
const quotesInput = (error: Error): boolean =>
  error instanceof SyntaxError || ('code' in error && /^(22|P0)\w{3}$/.test(String(error.code)));

const withoutSecrets = (text: string): string =>
  text
    .slice(0, 1000)
    .replaceAll(/\?\S+/g, '?…')
    .replaceAll(/(?<=\/\/)[^\s/]+@/g, '…@')
    .replaceAll(/(?<!\d)1[3-9]\d{9}(?!\d)/g, '…');

function describeError(error: unknown, depth = 0): object {
  // pg-boss reports a worker's error as a plain object.
  if (!(error instanceof Error)) return { message: withoutSecrets(String(Object(error).message)) };
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return {
    type: error.constructor.name,
    message: quotesInput(error) ? undefined : withoutSecrets(error.message),
    ...Object.fromEntries(Object.entries(error).filter(([name]) => plainFields.includes(name))),
    stack: error.stack?.replace(error.message, '').match(/(?<=^ +at ).+/gm),
    cause: cause && depth < 3 ? describeError(cause, depth + 1) : undefined,
  };
}

/** If nothing reads the log, its lines are dropped and do not fill the memory. */
const standardError: DestinationStream = {
  write(line) {
    if (process.stderr.writableLength < maxUnreadBytes) process.stderr.write(line);
  },
};

/** Creates a log of JSON lines. Pass an error as `err`, so that the private data it carries is left out. */
export const createLog = ({ EVCS_LOG_LEVEL: level }: Config, destination = standardError): Logger =>
  pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (error) => describeError(error) },
    },
    destination,
  );
