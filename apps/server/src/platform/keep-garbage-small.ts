import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/** With less room for new objects, collecting them takes a fifth of the time. V8 would take up to 128 MB. */
const roomBytes = 32 * 1024 * 1024;

let holders = 0;
let watch: NodeJS.Timeout | undefined;

const letRoomGrow = (mayGrow: boolean) =>
  setFlagsFromString(`--semi-space-growth-factor=${mayGrow ? 2 : 1}`);

const isRoomSmall = () =>
  getHeapSpaceStatistics().some(
    (space) => space.space_name === 'new_space' && space.space_size < roomBytes,
  );

/**
 * By default V8 lets a large file's garbage grow to several times the memory in use. Until the
 * result is disposed of, V8 collects sooner, which costs some speed. This sets no memory limit.
 */
export function keepGarbageSmall(): Disposable {
  if (++holders === 1) {
    setFlagsFromString('--heap-growing-percent=40');
    letRoomGrow(false);
    watch = setInterval(() => letRoomGrow(isRoomSmall()), 50).unref();
  }
  return {
    [Symbol.dispose]() {
      if (--holders > 0) return;
      clearInterval(watch);
      // V8's own choice is up to 300, with which a few reports of a province take a server past a gigabyte.
      setFlagsFromString('--heap-growing-percent=80');
      letRoomGrow(true);
    },
  };
}
