import type { AnnouncementStatus, AnnouncementWording } from '@evcs/contract/notices';
import { type Audience, audiences } from '@evcs/domain/audiences';
import type { Text } from '@evcs/domain/text';
import type { Updateable } from 'kysely';
import { hasId } from '../../platform/db/conditions.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { badField, conflict, notFound, requireVersion } from '../../platform/refusal.ts';
import { postNotice } from './post-notice.ts';
import { hasWords, sanitise } from './rich-text.ts';

/** Who makes a change, and when. */
export interface Editor {
  tx: Tx;
  username: string | null;
  at: Date;
}

/** An announcement as its editor last read it. */
interface AsRead {
  id: string;
  version: number;
}

const wrongStatus: Record<AnnouncementStatus, Text> = {
  draft: { zh: '该公告尚未发布', en: 'This announcement has not been published' },
  published: {
    zh: '该公告已发布，请先撤回',
    en: 'This announcement is published; withdraw it first',
  },
  withdrawn: {
    zh: '该公告已撤回，只能编辑或重新发布',
    en: 'This announcement is withdrawn, and can only be edited or published again',
  },
};

async function lock(tx: Tx, { id, version }: AsRead, ...allowed: AnnouncementStatus[]) {
  const row = await tx
    .selectFrom('announcements')
    .selectAll()
    .where(hasId('id', id))
    .forUpdate()
    .executeTakeFirstOrThrow(notFound);
  requireVersion(row, { version });
  if (!allowed.includes(row.status)) throw conflict(wrongStatus[row.status]);
  return row;
}

async function update(
  { tx, username, at }: Editor,
  { id, version }: AsRead,
  change: Updateable<Tables['announcements']>,
): Promise<AsRead> {
  await tx
    .updateTable('announcements')
    .set({ ...change, version: version + 1, updatedAt: at, updatedBy: username })
    .where(hasId('id', id))
    .execute();
  return { id, version: version + 1 };
}

function clean({ title, body, titleEn, bodyEn }: AnnouncementWording) {
  if (!hasWords(body)) throw badField('body', { zh: '请填写正文', en: 'Write the text' });
  return {
    title,
    body: sanitise(body),
    titleEn: titleEn ?? null,
    bodyEn: bodyEn && hasWords(bodyEn) ? sanitise(bodyEn) : null,
  };
}

export async function draft(
  { tx, username, at }: Editor,
  wording: AnnouncementWording,
): Promise<AsRead> {
  const { id, version } = await tx
    .insertInto('announcements')
    .values({ ...clean(wording), updatedAt: at, updatedBy: username })
    .returning(['id', 'version'])
    .executeTakeFirstOrThrow();
  return { id: String(id), version };
}

export async function reword(editor: Editor, input: AsRead & AnnouncementWording): Promise<AsRead> {
  await lock(editor.tx, input, 'draft', 'withdrawn');
  return update(editor, input, clean(input));
}

export async function publish(
  editor: Editor,
  input: AsRead & { audiences: readonly Audience[] },
): Promise<AsRead> {
  const { tx, at } = editor;
  const { id, title, titleEn, body, bodyEn } = await lock(tx, input, 'draft', 'withdrawn');
  const chosen = audiences.filter((audience) => input.audiences.includes(audience));
  for (const audience of chosen) {
    await postNotice(tx, {
      audience,
      kind: 'announcement',
      announcementId: id,
      title: { zh: title, en: titleEn ?? title },
      body: { html: { zh: body, en: bodyEn ?? body } },
      postedAt: at,
    });
  }
  return update(editor, input, { status: 'published', audiences: chosen, publishedAt: at });
}

export async function withdraw(editor: Editor, input: AsRead): Promise<AsRead> {
  const { id } = await lock(editor.tx, input, 'published');
  await editor.tx.deleteFrom('notices').where('announcementId', '=', id).execute();
  return update(editor, input, { status: 'withdrawn' });
}

export async function deleteDraft({ tx }: Editor, input: AsRead): Promise<null> {
  const { id } = await lock(tx, input, 'draft');
  await tx.deleteFrom('announcements').where('id', '=', id).execute();
  return null;
}
