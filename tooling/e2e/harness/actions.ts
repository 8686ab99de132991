import { expect, type Page } from '@playwright/test';
import { tokenFor } from './api.ts';
import { type Console, password } from './installation.ts';

/** Fills in the sign-in form that is on screen, and submits it. */
export async function fillSignIn(page: Page, username: string): Promise<void> {
  await page.locator('input[autocomplete=username]').fill(username);
  await page.locator('input[autocomplete=current-password]').fill(password);
  await page.keyboard.press('Enter');
}

/** Opens a console and submits its sign-in form. */
export async function submitSignIn(page: Page, { url }: Console, username: string): Promise<void> {
  await page.goto(url);
  await fillSignIn(page, username);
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

export async function signOut(page: Page): Promise<void> {
  await page.getByRole('button', { name: '账号：' }).click();
  await page.getByRole('menuitem', { name: '退出登录' }).click();
  await expect(page).toHaveURL(/#\/login/);
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Presses a button of the open dialog. */
export const submit = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
