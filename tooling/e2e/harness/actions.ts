import { expect, type Page } from '@playwright/test';
import { tokenFor } from './api.ts';
import { type Console, password } from './installation.ts';

/** Fills in the sign-in form and submits it. */
export async function submitSignIn(page: Page, { url }: Console, username: string): Promise<void> {
  await page.goto(url);
  await page.locator('input[autocomplete=username]').fill(username);
  await page.locator('input[autocomplete=current-password]').fill(password);
  await page.keyboard.press('Enter');
}

/** Signs in through the form, and waits for the home page. */
export async function signIn(page: Page, target: Console, username: string): Promise<void> {
  await submitSignIn(page, target, username);
  await expect(page).toHaveURL(/#\/home\/index/);
}

/** Leaves the token in this window's session storage, without loading the console. */
export async function holdToken(page: Page, url: string, token: string): Promise<void> {
  await page.goto(`${url}/config.json`);
  await page.evaluate((value) => sessionStorage.setItem('token', value), token);
}

/** Much cheaper than the form. It opens no screen: follow it with `openScreen` or `page.goto`. */
export async function signInByApi(page: Page, target: Console, username: string): Promise<void> {
  await holdToken(page, target.url, await tokenFor(target, username));
}
