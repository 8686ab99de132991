import { create } from 'zustand';
import { errorLogMax } from '../constants.ts';

interface LoggedError {
  err: { message: string; stack?: string };
  url: string;
}

export const useErrorLog = create<{ entries: LoggedError[] }>(() => ({ entries: [] }));

export function logError(error: unknown) {
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  const entry = { err: { message, stack }, url: location.href };
  useErrorLog.setState(({ entries }) => ({ entries: [...entries, entry].slice(-errorLogMax) }));
  console.error(error);
}

export const clearErrorLog = () => useErrorLog.setState({ entries: [] });

export function logUncaughtErrors() {
  // An event without an error is only a browser warning, such as one from a resize observer.
  addEventListener('error', (event) => event.error && logError(event.error));
  addEventListener('unhandledrejection', (event) => logError(event.reason));
}
