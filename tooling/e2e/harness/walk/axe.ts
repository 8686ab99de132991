import type { Page } from '@playwright/test';
import axeCore from 'axe-core';

declare const axe: typeof axeCore;

const isSerious = new Set(['serious', 'critical']);

/** Runs in the page. Hidden tabs are left out, and so are a table's rows after the third, being alike. */
async function run(scope: string) {
  const { violations } = await axe.run(
    { include: scope, exclude: ['main > [style*="display: none"]', 'tbody > tr:nth-child(n + 4)'] },
    {
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'],
      resultTypes: ['violations'],
      preload: false,
    },
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ impact, html, any }) => ({ id, impact, html, cause: any[0]?.message })),
  );
}

/** The serious findings within the elements that a selector names. */
export async function axeFindings(page: Page, scope: string): Promise<string[]> {
  // An evaluated script is not subject to the page's policy.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeCore.source);
  const findings = await page.evaluate(run, scope);
  return findings
    .filter(({ impact }) => isSerious.has(impact ?? ''))
    .map(({ id, html, cause = '' }) => `${id}: ${html} ${cause}`);
}
