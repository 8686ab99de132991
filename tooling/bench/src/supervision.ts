import { setTimeout as sleep } from 'node:timers/promises';
import { changesAs, dataOf, signIn } from './api.ts';
import { query } from './database.ts';
import { peakLoad } from './feed/index.ts';
import { interrupted } from './interrupt.ts';
import { largestCity, largestOperator } from './load/parties.ts';
import { counted, round, seconds, timedWithMemory } from './measure.ts';
import type { Part, Site } from './part.ts';

/** Ten times the province may take this many times as long, which leaves room for noise. */
const linear = 12;
const targetMs = 600_000;
const patienceMs = 1_500_000;

interface Task {
  id: string;
  kind: string;
  lastRunAt: string | null;
  lastOutcome: string | null;
  lastError: string | null;
  lastDurationMs: number | null;
}

/** Runs a built-in task as its screen does. The time is the job's own, without its wait in the queue. */
async function runTask(site: Site, kind: string) {
  const get = await signIn(site, 'admin');
  const send = await changesAs(site, 'admin');
  async function read(): Promise<Task> {
    const { items } = await dataOf<{ items: Task[] }>(get('/tasks', { pageSize: 200 }));
    const task = items.find((each) => each.kind === kind);
    if (!task) throw new Error(`No task runs ${kind}.`);
    return task;
  }
  const before = await read();
  let task = before;
  const { megabytes } = await timedWithMemory(site.server.process.pid, async () => {
    await send(`/tasks/${before.id}/run`);
    const signal = AbortSignal.any([interrupted, AbortSignal.timeout(patienceMs)]);
    while (task.lastRunAt === before.lastRunAt || task.lastOutcome === 'running') {
      await sleep(1000, undefined, { signal });
      task = await read();
    }
  });
  if (task.lastOutcome !== 'succeeded') throw new Error(`${kind} failed. ${task.lastError}`);
  return { ms: task.lastDurationMs ?? NaN, megabytes };
}

/** The part `calls` asks for a notice as its operator too, who cannot see a draft. */
async function issueOne(site: Site): Promise<void> {
  const [get, send] = [await signIn(site, 'admin'), await changesAs(site, 'admin')];
  const whose = { operatorId: largestOperator, cityCode: largestCity, status: 'draft' };
  const { items } = await dataOf<{ items: { id: string }[] }>(get('/rectifications', whose));
  if (items[0]) await send(`/rectifications/${items[0].id}/issue`);
}

async function measureNights(site: Site) {
  // A kept database would otherwise remember its audit, and have no first run to time.
  await query(site.url, 'truncate audited_months, data_audit_progress');
  await using _feed = await peakLoad(site);
  const feedAlone = await timedWithMemory(site.server.process.pid, () => sleep(5000));
  const drafts = await runTask(site, 'draft-rectifications');
  await issueOne(site);
  const night = async () => {
    const audit = await runTask(site, 'audit-data');
    const megabytes = Math.max(drafts.megabytes, audit.megabytes);
    return { draftsMs: drafts.ms, auditMs: audit.ms, ms: drafts.ms + audit.ms, megabytes };
  };
  return { feedMegabytes: feedAlone.megabytes, first: await night(), later: await night() };
}

export const measureSupervision: Part = async ({ full, tenth }) => {
  const [small, large] = [await measureNights(tenth), await measureNights(full)];
  const names = { first: 'The first night', later: 'A later night' };
  return (['first', 'later'] as const).map((night) => {
    const { ms, megabytes, draftsMs, auditMs } = large[night];
    const growth = ms / small[night].ms;
    return {
      work: `${names[night]}'s drafts and audit of ${counted(full.size.stations)} stations, with the feed at its peak`,
      result: `${seconds(draftsMs)} + ${seconds(auditMs)} (${round(growth)} ×), ${megabytes} MB (${large.feedMegabytes} MB before them)`,
      baseline: `${seconds(small[night].ms)} and ${small[night].megabytes} MB for ${counted(tenth.size.stations)}`,
      target: `under 10 minutes and 500 MB, at most ${linear} ×`,
      met: ms < targetMs && megabytes < 500 && growth <= linear,
    };
  });
};
