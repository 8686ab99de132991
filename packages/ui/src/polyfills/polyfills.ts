/** For browsers that lack a built-in. The build makes a plain script of it, which `old-browser.js` loads first. */
/* oxlint-disable typescript/unbound-method */
import 'core-js/stable';

// core-js has only the language's own built-ins. These few of the DOM's are used by the consoles and their libraries.
function aborted(controller: AbortController, reason: unknown): void {
  if (!('reason' in controller.signal)) Object.assign(controller.signal, { reason });
  controller.abort(reason);
}

AbortSignal.prototype.throwIfAborted ??= function (this: AbortSignal) {
  if (this.aborted)
    throw this.reason ?? new DOMException('The operation was aborted.', 'AbortError');
};

AbortSignal.timeout ??= (ms) => {
  const controller = new AbortController();
  setTimeout(
    () => aborted(controller, new DOMException('The operation timed out.', 'TimeoutError')),
    ms,
  );
  return controller.signal;
};

AbortSignal.any ??= (signals) => {
  const controller = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) aborted(controller, signal.reason);
    else
      signal.addEventListener('abort', () => aborted(controller, signal.reason), {
        signal: controller.signal,
      });
  }
  return controller.signal;
};

globalThis.reportError ??= (error) =>
  setTimeout(() => {
    throw error;
  });

// The map then gives its worker the same.
Object.assign(globalThis, { isPolyfilled: true });
