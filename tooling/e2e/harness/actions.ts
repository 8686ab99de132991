import { expect, type Page } from '@playwright/test';
import { type Console, password } from './installation.ts';

/** Signs in through the form, and waits for the signed-in shell. */
export async function signIn(page: Page, { url }: Console, username: string): Promise<void> {
  await page.goto(url);
  await page.locator('input[autocomplete=username]').fill(username);
  await page.locator('input[autocomplete=current-password]').fill(password);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/home\/index/);
}
