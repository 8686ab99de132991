import type { ScreenLink } from '@evcs/contract/search';
import { maskText } from '@evcs/domain/masking';
import type { Permission } from '@evcs/domain/permissions';
import type { Text } from '@evcs/domain/text';
import type { Tx } from '../../platform/db/db.ts';
import type { Services } from '../../platform/services.ts';
import { postNotice } from '../notices/index.ts';
import { tellRobot } from './tell-robot.ts';

interface News {
  operatorId: string;
  /** Its accounts need this to see the message. */
  permission: Permission;
  title: Text;
  body: Text;
  link: ScreenLink;
}

/** Tells an operator of a step of supervision, in its window and through its robot. */
export async function tellOperator(
  tx: Tx,
  services: Pick<Services, 'jobs' | 'now'>,
  news: News,
): Promise<void> {
  await postNotice(tx, {
    ...news,
    audience: 'operator',
    kind: 'supervision',
    postedAt: services.now(),
  });
  await tellRobot(tx, services, news.operatorId, maskText(`${news.title.zh}\n${news.body.zh}`));
}
