import { join } from 'node:path';
import type { Audience } from '@evcs/domain/audiences';
import { type Language, languages } from '@evcs/domain/text';
import { expect, type Page } from '@playwright/test';
import { apiOf, tokenFor } from '../api.ts';
import type { Console } from '../installation.ts';
import { axeFindings } from './axe.ts';
import { takeEachLook } from './pictures.ts';
import { type Stop, stopsOf } from './stops.ts';
import { Walk } from './walk.ts';
import { untranslated } from './wording.ts';

/** With it, each console is walked in both languages, and a picture of each screen is saved there. */
export const picturesDir = process.env.EVCS_PICTURES_DIR;

const signInPage: Stop = { view: 'signIn', address: '/login', isMissing: false };

interface Terms {
  /** Names the pictures' folder. */
  name: string;
  /** Axe costs as much as the screen itself. The first screens are sign-in and home, with the shell. */
  axe: 'each view' | 'first screens';
  /** All the users' data there is. Without it, whatever the server has answered counts as data. */
  data?: string[];
}

/** Opens every screen of one console after another, and reports what is wrong with each. */
export class Inspection {
  readonly #walk: Walk;
  readonly #terms: Terms;
  readonly #seenViews = new Set<string>();

  constructor(page: Page, terms: Terms) {
    this.#walk = new Walk(page);
    this.#terms = terms;
  }

  async inspect(target: Console, username: string, chosen: Language): Promise<void> {
    const token = await tokenFor(target, username);
    const stops = await stopsOf(target.audience, apiOf(target, token));
    for (const language of picturesDir ? languages : [chosen]) {
      // So axe sees the colours of both schemes.
      await this.#walk.page.emulateMedia({ colorScheme: language === 'zh' ? 'light' : 'dark' });
      await this.#walk.enter(target, language);
      await this.#judge(target.audience, language, signInPage);
      await this.#walk.enter(target, language, token);
      for (const stop of stops) {
        await this.#walk.visit(stop.address);
        await this.#judge(target.audience, language, stop);
      }
    }
  }

  async #judge(audience: Audience, language: Language, { view, address, isMissing }: Stop) {
    const { page, traffic } = this.#walk;
    const { name, data = traffic.answered } = this.#terms;
    const calls = traffic.takeFaults();
    const faults = [
      ...calls.filter((fault) => !(isMissing && fault.startsWith('404 '))),
      ...(isMissing && calls.length === 0 ? ['A missing record was found.'] : []),
      // A failed state has an icon. A notice has none, and is a part of its page.
      ...(await page.locator('[role=alert]:has(svg):visible').allTextContents()),
      ...(await untranslated(page, language, data)).map((text) => `Untranslated: ${text}`),
      ...(await this.#audit(view)),
    ];
    expect.soft(faults, `${audience} ${address} in ${language}`).toEqual([]);

    if (!picturesDir) return;
    const file = audience + address.replace(/\?.*/, '').replaceAll('/', '-');
    await takeEachLook(this.#walk, join(picturesDir, `${name}-${language}`, file));
  }

  async #audit(view: string): Promise<string[]> {
    const { page } = this.#walk;
    if (view === 'home' || view === signInPage.view) return axeFindings(page, 'body');
    if (this.#terms.axe === 'first screens' || this.#seenViews.has(view)) return [];
    this.#seenViews.add(view);
    return axeFindings(page, 'main, [role=dialog]');
  }
}
