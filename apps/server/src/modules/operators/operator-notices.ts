import type { Permission } from '@evcs/domain/permissions';
import type { Text } from '@evcs/domain/text';
import type { Tx } from '../../platform/db/db.ts';
import type { Services } from '../../platform/services.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { postNotice } from '../notices/index.ts';

/** A person's change to an operator, inside its audited transaction. */
export interface OperatorChange<Input> extends Omit<Services, 'db'> {
  tx: Tx;
  viewer: Viewer;
  input: Input;
}

type NoticeContext = Pick<OperatorChange<unknown>, 'tx' | 'now'>;

interface Wording {
  title: Text;
  body: Text;
}

/** Adds what a member of staff typed, which is in one language only. */
export const withMessage = ({ zh, en }: Text, message: string | undefined): Text =>
  message ? { zh: `${zh}\n平台留言：${message}`, en: `${en}\nFrom staff: ${message}` } : { zh, en };

export const notifyOperator = ({ tx, now }: NoticeContext, operatorId: string, wording: Wording) =>
  postNotice(tx, {
    ...wording,
    audience: 'operator',
    kind: 'application',
    operatorId,
    link: { target: 'ownLink', query: {} },
    postedAt: now(),
  });

export const notifyStaff = (
  { tx, now }: NoticeContext,
  operatorId: string,
  notice: Wording & { permission: Permission },
) =>
  postNotice(tx, {
    ...notice,
    audience: 'operations',
    kind: 'application',
    operatorId,
    link: { target: 'link', query: { id: operatorId } },
    postedAt: now(),
  });
