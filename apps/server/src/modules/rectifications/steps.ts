import type { OutputOf } from '@evcs/contract/endpoint';
import type { issueRectifications } from '@evcs/contract/rectifications';
import {
  canTake,
  noticeStatusLabels,
  type NoticeStep,
  stepRules,
} from '@evcs/domain/rectifications';
import type { Text } from '@evcs/domain/text';
import { addDays, dayOf } from '@evcs/domain/time';
import { sql, type Updateable } from 'kysely';
import { hasId, keyOf } from '../../platform/db/conditions.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Row, Tables } from '../../platform/db/tables.ts';
import { badField, conflict, notFound } from '../../platform/refusal.ts';
import { setAttachments } from '../attachments/index.ts';
import { isVisible, replyHolder } from './queries.ts';
import { checkRepair } from './repair.ts';
import { tellOperator, tellSupervisors } from './tell.ts';
import { type Acting, signatureOf } from '../identity/index.ts';

type Notice = Row<'rectifications'>;

interface StepInput {
  id: string;
  reason?: string;
  text?: string;
  dueOn?: string;
  attachments?: string[];
}

const locking = (tx: Tx, { viewer }: Acting) =>
  tx.selectFrom('rectifications').selectAll().where(isVisible(viewer.scope)).forNoKeyUpdate();

export const lockNotice = (tx: Tx, context: Acting, id: string): Promise<Notice> =>
  locking(tx, context).where(hasId('id', id)).executeTakeFirstOrThrow(notFound);

export function outOfTurn(
  { status }: Notice,
  why: Text = { zh: '不能执行此操作', en: 'so this step cannot be taken' },
) {
  const { zh, en } = noticeStatusLabels[status].label;
  return conflict({
    zh: `该通知当前为“${zh}”（${status}），${why.zh}`,
    en: `The notice is “${en}” (${status}), ${why.en}`,
  });
}

function requireTurn(step: NoticeStep, notice: Notice): void {
  if (canTake(step, notice)) return;
  if (!stepRules[step].from.includes(notice.status)) throw outOfTurn(notice);
  throw outOfTurn(
    notice,
    step === 'askExtension'
      ? { zh: '且已申请过延期，延期只能申请一次', en: 'and more time can be asked for only once' }
      : { zh: '没有待审批的延期申请', en: 'and no request for more time awaits a decision' },
  );
}

/** The year's row stays locked until the commit, so numbers have no repeats and no gaps. */
async function nextNumber(tx: Tx, today: string): Promise<string> {
  const { year, last } = await tx
    .insertInto('rectificationNumbers')
    .values({ year: Number(today.slice(0, 4)), last: 1 })
    .onConflict((row) =>
      row.column('year').doUpdateSet({ last: sql`rectification_numbers.last + 1` }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  return `整改〔${year}〕${String(last).padStart(4, '0')}号`;
}

interface Step {
  tx: Tx;
  notice: Notice;
  input: StepInput;
  now: Date;
  department: string | null;
}
type Change = Updateable<Tables['rectifications']>;

/** What each step checks, and what it changes beside the state. */
const changes: Record<NoticeStep, (step: Step) => Change | Promise<Change>> = {
  issue: async ({ tx, notice, now, department }) => ({
    number: await nextNumber(tx, dayOf(now)),
    issuedAt: now,
    issuer: department,
    dueOn: addDays(dayOf(now), notice.rules.dueDays),
  }),
  acknowledge: () => ({}),
  askExtension({ notice, input: { dueOn = '' }, now }) {
    const today = dayOf(now);
    const present = notice.dueOn ?? today;
    // A date that has passed would spend the one request on nothing.
    const first = present < today ? today : addDays(present, 1);
    const last = addDays(present, notice.rules.extensionDays);
    if (first > last)
      throw outOfTurn(notice, {
        zh: '且逾期已超过可延期的天数',
        en: 'and it is overdue by more than the longest extension',
      });
    if (dueOn < first || dueOn > last) {
      throw badField('dueOn', {
        zh: `新的期限须在 ${first} 至 ${last} 之间`,
        en: `The new due date must be from ${first} to ${last}`,
      });
    }
    return { extension: 'asked' };
  },
  async grantExtension({ tx, notice, now }) {
    const { dueOn } = await tx
      .selectFrom('rectificationEvents')
      .select('dueOn')
      .where('rectificationId', '=', notice.id)
      .where('step', '=', 'askExtension')
      .executeTakeFirstOrThrow();
    // If the new date is missed too, that is news again.
    const escalation = dueOn && dueOn < dayOf(now) ? notice.escalation : 0;
    return { extension: 'granted', dueOn, escalation };
  },
  refuseExtension: () => ({ extension: 'refused' }),
  reply: ({ now }) => ({ repliedAt: now }),
  return: () => ({ repliedAt: null }),
  async close({ tx, notice, input, now }) {
    const repair = await checkRepair(tx, notice, now);
    if (repair.verdict === 'failed' && !input.reason) {
      throw badField('reason', {
        zh: '平台核验未通过，仍要销号须填写理由',
        en: 'The repair check has failed, so closing needs a reason',
      });
    }
    return { repair, endedAt: now };
  },
  withdraw({ notice, input, now }) {
    if (notice.number && !input.reason) {
      throw badField('reason', {
        zh: '撤销已下发的通知须填写理由',
        en: 'Withdrawing an issued notice needs a reason',
      });
    }
    return { endedAt: now };
  },
};

const news: Partial<Record<NoticeStep, [to: 'operator' | 'supervisors', zh: string, en: string]>> =
  {
    issue: ['operator', '收到整改通知', 'New rectification notice'],
    askExtension: ['supervisors', '运营商申请延期', 'More time is asked for'],
    grantExtension: ['operator', '延期申请已同意', 'More time was granted'],
    refuseExtension: ['operator', '延期申请未获同意', 'More time was refused'],
    reply: ['supervisors', '整改答复待复核', 'A reply awaits review'],
    return: ['operator', '整改答复被退回', 'Your reply was returned'],
    close: ['operator', '整改已销号', 'Notice closed'],
    withdraw: ['operator', '整改通知已撤销', 'Notice withdrawn'],
  };

/** The one way in which a notice changes its state. */
export async function takeStep(
  tx: Tx,
  context: Acting,
  step: NoticeStep,
  input: StepInput,
): Promise<Notice> {
  const notice = await lockNotice(tx, context, input.id);
  requireTurn(step, notice);
  const now = context.now();
  const { name, department } = await signatureOf(tx, context);
  const change = await changes[step]({ tx, notice, input, now, department });
  const changed = await tx
    .updateTable('rectifications')
    .set({ ...change, status: stepRules[step].to ?? notice.status, version: notice.version + 1 })
    .where('id', '=', notice.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  const note = input.text ?? input.reason;
  const { id } = await tx
    .insertInto('rectificationEvents')
    .values({
      rectificationId: notice.id,
      step,
      at: now,
      takenBy: name,
      text: note,
      dueOn: change.dueOn ?? input.dueOn,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (input.attachments) {
    await setAttachments(
      tx,
      context.caller.accountId,
      { kind: replyHolder.kind, id },
      input.attachments,
    );
  }
  // Nobody is told of a draft that is withdrawn, because its operator never knew of it.
  if (news[step] && changed.number) {
    const [to, zh, en] = news[step];
    const told = { title: { zh, en }, note, at: now };
    await (to === 'operator'
      ? tellOperator(tx, context.jobs, changed, told)
      : tellSupervisors(tx, changed, told));
  }
  return changed;
}

/** Issues a draft. A notice that is open and issued already is returned as it is. */
export async function issueNotice(
  tx: Tx,
  context: Acting,
  { id }: { id: number },
): Promise<{ id: number; number: string | null }> {
  const notice = await lockNotice(tx, context, String(id));
  return notice.number && !notice.endedAt
    ? notice
    : takeStep(tx, context, 'issue', { id: String(id) });
}

export async function issueMany(
  tx: Tx,
  context: Acting,
  given: string[],
): Promise<OutputOf<typeof issueRectifications>> {
  const ids = [...new Set(given)];
  // All are locked in one order before any number is taken, so that two officials cannot deadlock.
  const found = await locking(tx, context)
    .where(sql<boolean>`id = any(${ids.map(keyOf)}::bigint[])`)
    .orderBy('id')
    .execute();
  const items: OutputOf<typeof issueRectifications>['items'] = [];
  for (const id of ids) {
    const notice = found.find((each) => String(each.id) === id);
    if (notice?.status === 'draft') {
      const { number } = await takeStep(tx, context, 'issue', { id });
      items.push({ id, outcome: 'issued', number });
    } else if (notice) {
      items.push({
        id,
        outcome: notice.status === 'withdrawn' ? 'withdrawn' : 'alreadyIssued',
        number: notice.number,
      });
    } else items.push({ id, outcome: 'notFound', number: null });
  }
  return { items };
}
