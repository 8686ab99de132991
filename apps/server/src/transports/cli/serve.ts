import { once } from 'node:events';
import { isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { audienceProfiles, audiences, feedPortOffset } from '@evcs/domain/audiences';
import { Command } from 'commander';
import { followHistory } from '../../demo/follow-history.ts';
import { seedDemo } from '../../demo/seed-demo.ts';
import { startDemo } from '../../demo/start-demo.ts';
import { registry } from '../../modules.ts';
import {
  applySecurityLevel,
  defaultDemoPassword,
  ensureAdministrator,
  generatePassword,
} from '../../modules/identity/index.ts';
import { warnOfDiskSpace } from '../../modules/notices/index.ts';
import type { Config } from '../../platform/config.ts';
import { transact } from '../../platform/db/transact.ts';
import { isUnavailable } from '../../platform/db/unavailable.ts';
import type { Services } from '../../platform/services.ts';
import { startWorkers } from '../jobs/start-workers.ts';
import { openPorts } from '../open-ports.ts';
import { startServices } from './start-services.ts';

/** This is longer than the 5 s for jobs and the 15 s for calls, and shorter than Kubernetes waits. */
const stopWithinMs = 25_000;

export const serveCommand = new Command('serve')
  .description('run the three consoles and the operator feed')
  .option('--demo', 'with generated data of its own')
  .action(async ({ demo }: { demo?: boolean }) => {
    const stop = new AbortController();
    const stopped = once(stop.signal, 'abort');
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort());

    await using services = await startServices({
      demo,
      runsOnFullDisk: true,
      instead: 'give this one its own EVCS_DATA_DIR',
    });
    const prepare = demo ? prepareDemo : prepareRealUse;
    // A password that is known must work as soon as a port opens. A generated one is printed once,
    // so it is made only when nothing is left that could fail the start.
    const isPasswordKnown = demo || services.config.EVCS_ADMIN_PASSWORD !== undefined;
    const prepared = isPasswordKnown ? await prepare(services) : undefined;
    await using _ports = await openPorts(services, stop.signal);
    // The demo starts before the workers, whose pulls need its operators.
    await using living = demo ? await startDemo(services) : undefined;
    await using _workers = await startWorkers(services, registry.workers);
    await using _diskWarnings = warnOfDiskSpace(services);
    const notes = prepared ?? (await prepare(services));
    console.log(
      [...addresses(services.config), ...notes, ...(await applySecurityLevel(services))].join('\n'),
    );

    const unlessOutage = (err: unknown): void => {
      if (!isUnavailable(err)) throw err;
      services.log.warn({ err }, 'the demo lost its database, and plays on at its next start');
    };
    // The demo writes its history directly, so it must itself stop when the disk is full.
    const demoEnds = AbortSignal.any([stop.signal, services.disk.untilFull()]);
    await Promise.all([
      stopped.then(() => startDraining(services)),
      living?.run(demoEnds).catch(unlessOutage),
      demo && followHistory(services, demoEnds).catch(unlessOutage),
    ]);
  });

/**
 * Keeps serving until a load balancer has noticed `/readyz` failing, and then sets a deadline for
 * the stop.
 */
async function startDraining({ config, log }: Services): Promise<void> {
  await sleep(config.EVCS_DRAIN_SECONDS * 1000);
  setTimeout(() => {
    log.warn('work that had not finished was cut off, and the database undoes it');
    process.exit();
  }, stopWithinMs).unref();
}

function addresses({ EVCS_HOST, EVCS_PORT }: Config): string[] {
  const host = isIPv6(EVCS_HOST) ? `[${EVCS_HOST}]` : EVCS_HOST;
  const line = (name: string, offset: number): string =>
    `${name.padEnd(22)}http://${host}:${EVCS_PORT + offset}`;
  return [
    ...audiences.map((audience) =>
      line(`${audience} console`, audienceProfiles[audience].portOffset),
    ),
    `The operator feed is on port ${EVCS_PORT + feedPortOffset}.`,
  ];
}

async function prepareDemo(services: Services): Promise<string[]> {
  const chosen = services.config.EVCS_ADMIN_PASSWORD;
  const accounts = await seedDemo(services, { password: chosen ?? defaultDemoPassword });
  return [
    '\nDemo accounts (all data is generated):',
    ...accounts.map(
      ({ username, audience, description }) =>
        `  ${username.padEnd(10)}${audience.padEnd(12)}${description}`,
    ),
    chosen
      ? 'Their password is the one in EVCS_ADMIN_PASSWORD.'
      : `Password: ${defaultDemoPassword}\nIt works only from this machine and never behind a proxy; for others, set EVCS_ADMIN_PASSWORD.`,
  ];
}

async function prepareRealUse({ db, config, now }: Services): Promise<string[]> {
  const password = config.EVCS_ADMIN_PASSWORD ?? generatePassword();
  const isFirstStart = await transact(db, (tx) => ensureAdministrator(tx, password, now()));
  if (!isFirstStart) return [];
  return config.EVCS_ADMIN_PASSWORD
    ? ['\nSign in as admin, with the password in EVCS_ADMIN_PASSWORD.']
    : [
        '\nSign in as admin. This is the only time that the password is shown.',
        `Password: ${password}`,
      ];
}
