import { settings } from './settings.ts';

let running = 0;

/** The overlay shows from the start of the first such call to the end of the last. */
export async function withOverlay<Result>(
  url: string,
  work: () => Promise<Result>,
): Promise<Result> {
  if (!settings.loadingUrls.some((fragment) => fragment && url.includes(fragment))) return work();
  if (++running === 1) settings.onLoading(true);
  try {
    return await work();
  } finally {
    if (--running === 0) settings.onLoading(false);
  }
}
