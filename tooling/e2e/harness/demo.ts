import { getDataAudit } from '@evcs/contract/audit-findings';
import { getSite } from '@evcs/contract/site';
import { expect } from '@playwright/test';
import { apiAs, apiOf } from './api.ts';
import type { Consoles, Installation } from './installation.ts';
import { listProgrammes } from '@evcs/contract/grant-programmes';

/** Starts the demo, and waits for its history for as long as the test or fixture may take. */
export async function serveDemo(installation: Installation): Promise<Consoles> {
  const consoles = await installation.serve('--demo');
  const progress = async () => (await apiOf(consoles.operations)(getSite, {})).demo?.progress;
  await expect.poll(progress, { intervals: [250], timeout: 0 }).toBe(1);
  // The planted orders come after the history, and would change the figures under a test.
  const api = await apiAs(consoles.government, 'gov');
  const audited = async () => (await api(getDataAudit, {})).finishedAt;
  await expect.poll(audited, { intervals: [250], timeout: 0 }).not.toBeNull();
  // The open programme of grants is the last thing that it seeds.
  const opened = async () => (await api(listProgrammes, { status: 'open' })).total;
  await expect.poll(opened, { intervals: [250], timeout: 0 }).toBe(1);
  return consoles;
}
