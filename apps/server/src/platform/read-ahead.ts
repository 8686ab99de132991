import { setImmediate } from 'node:timers/promises';
import { noop } from 'es-toolkit/function';

/** Gives the same items, but already makes the next while one is used. Its failure is thrown in its turn. */
export async function* readAhead<Item>(source: AsyncGenerator<Item>): AsyncGenerator<Item> {
  try {
    for (let current = await source.next(); !current.done;) {
      const next = source.next();
      next.catch(noop);
      // This turn lets a query leave. The embedded database would never give the event loop one.
      await setImmediate();
      yield current.value;
      current = await next;
    }
  } finally {
    await source.return(undefined);
  }
}
