import { noticeCauseLabels } from '@evcs/domain/rectifications';
import type { Language, Text } from '@evcs/domain/text';
import type { Tx } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { detailOf, linkTo } from '../../platform/registry.ts';
import type { Services } from '../../platform/services.ts';
import { postNotice } from '../notices/index.ts';
import * as robots from '../robots/index.ts';

type Notice = Row<'rectifications'>;

/** What has happened to a notice. `note` is what a person typed. */
interface News {
  title: Text;
  note?: string;
  at: Date;
}

/** The text names the notice in full, so that it can be understood without its link. */
async function messageOf(tx: Tx, notice: Notice, { title, note, at }: News) {
  const { operator, station } = await tx
    .selectFrom('operators')
    .leftJoin('stations', (join) => join.on('stations.id', '=', notice.stationId))
    .select(['operators.name as operator', 'stations.name as station'])
    .where('operators.id', '=', notice.operatorId)
    .executeTakeFirstOrThrow();
  const due = { zh: `整改期限 ${notice.dueOn}`, en: `due on ${notice.dueOn}` };
  const body = (language: Language) =>
    [
      detailOf(
        operator,
        station,
        noticeCauseLabels[notice.cause][language],
        notice.endedAt ? null : due[language],
      ),
      note,
    ]
      .filter(Boolean)
      .join('\n');
  return {
    kind: 'supervision' as const,
    title: { zh: `${title.zh}：${notice.number}`, en: `${title.en}: ${notice.number}` },
    body: { zh: body('zh'), en: body('en') },
    link: linkTo('rectification', { id: String(notice.id) }),
    operatorId: notice.operatorId,
    postedAt: at,
  };
}

/** Everything that an operator is told about a notice goes through here. */
export async function tellOperator(
  tx: Tx,
  jobs: Services['jobs'],
  notice: Notice,
  news: News,
): Promise<void> {
  const message = await messageOf(tx, notice, news);
  await robots.tellOperator(
    tx,
    { jobs, now: () => news.at },
    { ...message, permission: 'rectification:read' },
  );
}

/** A message without a region reaches only the province's supervisors. */
export async function tellSupervisors(
  tx: Tx,
  notice: Notice,
  news: News,
  level: 'city' | 'province' | 'both' = 'both',
): Promise<void> {
  const { cityCode, countyCode } = notice;
  await postNotice(tx, {
    ...(await messageOf(tx, notice, news)),
    ...(level !== 'province' && { cityCode, countyCode }),
    isLocal: level === 'city' && cityCode !== null,
    audience: 'government',
    permission: 'rectification:review',
  });
}
