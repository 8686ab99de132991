import { alarmKind } from '@evcs/domain/enums';
import { transact } from '../../platform/db/transact.ts';
import type { Services } from '../../platform/services.ts';
import { postNotice } from '../notices/index.ts';
import { followEpisodes } from './follow-episodes.ts';
import { sendAlarmJob } from './jobs.ts';

/** An alarm, its notice and its webhook's job are stored together or not at all. */
export const checkAlarms = ({ db, config, jobs, now }: Services): Promise<void> =>
  transact(db, async (tx) => {
    const raised = await followEpisodes(tx, now(), config.EVCS_ALARM_WEBHOOK ? 'waiting' : null);
    for (const { id, operatorId, operatorName, kind, cause, raisedAt, webhook } of raised) {
      const { zh, en } = alarmKind.label(kind);
      await postNotice(tx, {
        audience: 'operations',
        permission: 'alarm:read',
        kind: 'alarm',
        operatorId,
        title: { zh: `${operatorName}：${zh}`, en: `${operatorName}: ${en}` },
        body: cause,
        link: { target: 'alarmList', query: { operatorId, kind: String(kind) } },
        postedAt: raisedAt,
      });
      if (webhook) await jobs.enqueue(tx, sendAlarmJob, { alarmId: id });
    }
  });
