import { setFlagsFromString } from 'node:v8';

let holders = 0;

/**
 * By default V8 lets a large file's garbage grow to several times the memory in use. Until the
 * result is disposed of, V8 collects sooner, which costs some speed. This sets no memory limit.
 */
export function keepGarbageSmall(): Disposable {
  holders += 1;
  setFlagsFromString('--heap-growing-percent=40 --semi-space-growth-factor=1');
  return {
    [Symbol.dispose]() {
      holders -= 1;
      if (holders === 0)
        setFlagsFromString('--heap-growing-percent=0 --semi-space-growth-factor=2');
    },
  };
}
