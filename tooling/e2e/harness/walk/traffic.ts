import { setTimeout as sleep } from 'node:timers/promises';
import type { Page, Request, Response } from '@playwright/test';

/** What Chromium says of its own software renderer, and of a 404 that `#hear` judges. */
const notOurs = /GL Driver Message|software WebGL|Failed to load resource/;

/** Runs in the page: nothing on show is loading, two frames from now. */
async function isStill(): Promise<boolean> {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const waiting = '[aria-busy=true], .mantine-Loader-root, .mantine-Skeleton-root';
  return ![...document.querySelectorAll(waiting)].some((element) => element.checkVisibility());
}

/** A page's calls and complaints. */
export class Traffic {
  /** Every text in the server's answers, other than one half of a two-language pair. */
  readonly answered = new Set<string>();
  #faults: string[] = [];
  #started = 0;
  readonly #open = new Set<Request>();
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
    page.on('request', (request) => {
      // A worker's script is never reported as finished.
      if (request.url().includes('-worker')) return;
      this.#started++;
      this.#open.add(request);
    });
    page.on('response', (response) => {
      void this.#hear(response).then(() => this.#open.delete(response.request()));
    });
    page.on('requestfailed', (request) => {
      this.#open.delete(request);
      const cause = request.failure()?.errorText;
      // A page gives up its calls when it is left.
      if (cause !== 'net::ERR_ABORTED') this.#faults.push(`${cause} ${request.url()}`);
    });
    page.on('console', (message) => {
      const isComplaint = ['error', 'warning'].includes(message.type());
      if (isComplaint && !notOurs.test(message.text())) this.#faults.push(message.text());
    });
  }

  async #hear(response: Response): Promise<void> {
    if (response.status() >= 400) this.#faults.push(`${response.status()} ${response.url()}`);
    const isData = response.headers()['content-type']?.includes('application/json');
    if (!isData || !response.url().includes('/api/')) return;
    JSON.parse(await response.text().catch(() => 'null'), (key, value: unknown) => {
      if (typeof value === 'string' && key !== 'zh' && key !== 'en') this.answered.add(value);
      return value;
    });
  }

  /** Waits until nothing is loading, and no call is open or has just begun. */
  async settle(): Promise<void> {
    const signal = AbortSignal.timeout(30_000);
    while (!signal.aborted) {
      // Asking the page would make it draw, so it is asked only when no call is open.
      if (this.#open.size > 0) {
        await sleep(10);
        continue;
      }
      const before = this.#started;
      if ((await this.#page.evaluate(isStill)) && before === this.#started) return;
    }
    const urls = [...this.#open].map((request) => request.url());
    throw new Error(`${this.#page.url()} is still loading. Open calls: ${urls.join(' ')}`);
  }

  /** The failed calls and console errors since the last time. */
  takeFaults(): string[] {
    return this.#faults.splice(0);
  }
}
