/** What the system log keeps of calls that change nothing: exports, and refusals. */
import type { Endpoint } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import { isPermission, permissionProfiles } from '@evcs/domain/permissions';
import { type Actor, recordEvent, recordRefusal } from '../../platform/audit.ts';
import type { Streamed } from '../../platform/export/streamed.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Services } from '../../platform/services.ts';

interface LoggedCall {
  endpoint: Endpoint;
  actor: Actor;
  /** With its query. */
  url: string;
}

/** A record outside the scope answers as one that does not exist. Bad input is a slip, and is not logged. */
const logged = new Set<number>([codes.forbidden, codes.notFound, codes.conflict]);
const maxLength = 500;

/** The answer is not held back by a log that cannot be written, as on a full disk. */
const reportTo =
  ({ log }: Services) =>
  (err: unknown) =>
    log.error({ err }, 'a call could not be written to the system log');

export async function logRefusal(
  services: Services,
  { endpoint: { method, action, access }, actor, url }: LoggedCall,
  error: unknown,
): Promise<void> {
  if (!(error instanceof Refusal) || !logged.has(error.code)) return;
  await recordRefusal(services, {
    kind: 'refusal',
    actor,
    action:
      action ??
      (isPermission(access) ? permissionProfiles[access].label : { zh: '查看', en: 'View' }),
    subject: `${method} ${url.replace(/\?.*/s, '')}`.slice(0, maxLength),
    detail: error.text,
  }).catch(reportTo(services));
}

export async function logExport(
  services: Services,
  { actor, url }: LoggedCall,
  { fileName }: Streamed,
): Promise<void> {
  if (!fileName) return;
  const asked = [...new URLSearchParams(url.split('?')[1])]
    .map(([name, value]) => `${name}=${value}`)
    .join(', ')
    .slice(0, maxLength);
  await recordEvent(services, {
    kind: 'export',
    actor,
    action: { zh: '导出或下载', en: 'Export or download' },
    subject: fileName,
    succeeded: true,
    detail: asked ? { zh: asked, en: asked } : undefined,
  }).catch(reportTo(services));
}
