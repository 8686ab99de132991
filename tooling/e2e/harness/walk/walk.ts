import type { Language } from '@evcs/domain/text';
import type { Page } from '@playwright/test';
import { holdToken } from '../actions.ts';
import type { Console } from '../installation.ts';
import { Traffic } from './traffic.ts';

/** Runs in the page: shows an address, and once it has its tab, closes the others. */
async function showAlone(address: string): Promise<void> {
  location.assign(`#${address}`);
  const [path] = address.split('?');
  const tabs = () => [...document.querySelectorAll('nav li > a[title]')];
  const isWanted = (tab: Element) => tab.getAttribute('href')?.split('?')[0] === `#${path}`;
  const deadline = Date.now() + 30_000;
  while (!tabs().some((tab) => isWanted(tab) && tab.ariaCurrent === 'page')) {
    if (Date.now() > deadline) throw new Error(`${address} opened no tab.`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  for (const tab of tabs()) {
    if (!isWanted(tab)) tab.parentElement?.querySelector('button')?.click();
  }
}

/** One window that goes from screen to screen without loading the console again. */
export class Walk {
  readonly page: Page;
  readonly traffic: Traffic;

  constructor(page: Page) {
    this.page = page;
    this.traffic = new Traffic(page);
  }

  /** Loads a console, following the system's colour scheme. Without a token, at its sign-in page. */
  async enter({ url }: Console, language: Language, token = ''): Promise<void> {
    await holdToken(this.page, url, token);
    await this.page.evaluate((chosen) => {
      localStorage.setItem('language', JSON.stringify(chosen));
      localStorage.setItem('theme', JSON.stringify({ colorScheme: 'auto' }));
    }, language);
    await this.page.goto(url);
    await this.page
      .locator(token ? 'nav li > a[aria-current]' : 'form')
      .first()
      .waitFor();
    await this.traffic.settle();
  }

  async visit(address: string): Promise<void> {
    await this.page.evaluate(showAlone, address);
    await this.traffic.settle();
  }
}
