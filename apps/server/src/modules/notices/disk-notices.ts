import type { Text } from '@evcs/domain/text';
import { dayMs } from '@evcs/domain/time';
import { sql } from 'kysely';
import { diskLimits, type DiskState, megabyte } from '../../platform/db/disk-space.ts';
import { transact } from '../../platform/db/transact.ts';
import type { Services } from '../../platform/services.ts';
import { postNotice } from './post-notice.ts';

const inMegabytes = (bytes: number): number => Math.floor(bytes / megabyte);
const fullAt = inMegabytes(diskLimits.fullBytes);
const resumeAt = inMegabytes(diskLimits.resumeBytes);

interface Warning {
  title: Text;
  body: Text;
}

const warnings: Record<'low' | 'full', (free: number) => Warning> = {
  low: (free) => ({
    title: { zh: '服务器磁盘空间即将用尽', en: "The server's disk is nearly full" },
    body: {
      zh: `数据库所在磁盘仅剩 ${free} MB。低于 ${fullAt} MB 时，平台将无法保存修改，也无法接收运营商的数据，请尽快释放空间。`,
      en: `The database's disk has ${free} MB left. Below ${fullAt} MB, changes and operators' data are refused. Free some space soon.`,
    },
  }),
  full: (free) => ({
    title: { zh: '服务器磁盘已满，已暂停保存数据', en: "The server's disk is full" },
    body: {
      zh: `数据库所在磁盘仅剩 ${free} MB。平台已暂停保存修改、接收运营商数据和运行后台任务，查询不受影响。可用空间达到 ${resumeAt} MB 后会自动恢复。`,
      en: `The database's disk has ${free} MB left. Changes and operators' data are refused, and jobs wait. Reading still works. Everything resumes by itself once ${resumeAt} MB are free.`,
    },
  }),
};

/** Each warning is posted at most once a day, however often the state changes or the server restarts. */
function postWarning({ db, now }: Services, { title, body }: Warning): Promise<void> {
  return transact(db, async (tx) => {
    const recent = await tx
      .selectFrom('notices')
      .select('id')
      .where('kind', '=', 'alarm')
      .where('postedAt', '>', new Date(now().getTime() - dayMs))
      .where(sql`title ->> 'en'`, '=', title.en)
      .executeTakeFirst();
    if (recent) return;
    const readers = { audience: 'operations', permission: 'task:read' } as const;
    await postNotice(tx, { ...readers, kind: 'alarm', title, body, postedAt: now() });
  });
}

/** Tells the log, and the staff who look after the platform, when the disk runs low or is full. */
export function warnOfDiskSpace(services: Services): AsyncDisposable {
  const { disk, log } = services;
  let posting = Promise.resolve();
  function warn(state: DiskState): void {
    const level = state === 'ok' ? 'info' : 'warn';
    log[level]({ state, freeBytes: disk.freeBytes }, "the room on the database's disk changed");
    if (state === 'ok') return;
    const warning = warnings[state](inMegabytes(disk.freeBytes ?? 0));
    posting = posting
      .then(() => postWarning(services, warning))
      .catch((err: unknown) => log.error({ err }, 'staff could not be warned of the disk'));
  }
  const state = disk.measure();
  if (state !== 'ok') warn(state);
  disk.on('change', warn);
  return {
    async [Symbol.asyncDispose]() {
      disk.off('change', warn);
      await posting;
    },
  };
}
