import { dialectOf, explainMessage, interfaceNames } from '@evcs/cec102';
import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import type { checkMessage } from '@evcs/contract/messages';
import type { Db } from '../../platform/db/db.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import type { Services } from '../../platform/services.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { describeFinding } from '../messages/index.ts';
import { readLink } from '../operators/index.ts';

/** Explains a pasted request with whichever of the operator's key sets takes it furthest. */
export async function explainPasted(
  db: Db,
  { viewer, ...services }: Pick<Services, 'vault' | 'now'> & { viewer: Viewer },
  input: ParsedInputOf<typeof checkMessage>,
): Promise<OutputOf<typeof checkMessage>> {
  const { scope, language } = viewer;
  const isInScope =
    scope.kind === 'everything' || (scope.kind === 'operator' && scope.operatorId === input.id);
  const link = isInScope ? await readLink(db, services, input.id) : undefined;
  if (!link) throw notFound();

  const hints = {
    name: interfaceNames.find((name) => name === input.interface),
    otherKeys: link.outboundKeys,
    dialect: dialectOf(link.linkOptions.dialect),
  };
  const [best] = link.inboundKeys
    .map((keys) => explainMessage(input.body, keys, hints))
    .toSorted(
      (a, b) => b.steps.filter(({ ok }) => ok).length - a.steps.filter(({ ok }) => ok).length,
    );
  if (!best) {
    throw new Refusal(codes.conflict, {
      zh: '尚未向该运营商签发密钥',
      en: 'No keys have been issued to this operator yet',
    });
  }
  return {
    ok: best.ok,
    steps: best.steps.map((step) => ({ ...step, text: step.text[language] })),
    plaintext: best.plaintext ?? null,
    findings: best.findings.map((finding) => describeFinding(finding, language)),
  };
}
