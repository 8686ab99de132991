/** What each step says to the other side. A message holds no amount, since a robot posts it to a group. */
import type { Permission } from '@evcs/domain/permissions';
import type { Text } from '@evcs/domain/text';
import type { Tx } from '../../platform/db/db.ts';
import { linkTo } from '../../platform/registry.ts';
import type { Services } from '../../platform/services.ts';
import { isCityCode } from '../../platform/db/conditions.ts';
import { postNotice } from '../notices/index.ts';
import { tellOperator } from '../robots/index.ts';
import type { StoredProgramme } from './programmes.ts';

type Teller = Pick<Services, 'jobs' | 'now'>;

const newsOf = ({ id, name }: StoredProgramme, news: Text, body: Text) => ({
  title: { zh: `${name}${news.zh}`, en: `${name} ${news.en}` },
  body,
  link: linkTo('programme', { id: String(id) }),
});

/** An open programme concerns every operator with a station in it, and a later one those that have claimed. */
export async function tellOperators(
  tx: Tx,
  teller: Teller,
  programme: StoredProgramme,
  news: Text,
  body: Text,
) {
  const operators = await tx
    .selectFrom('grantClaims')
    .select('operatorId')
    .distinct()
    .where('programmeId', '=', programme.id)
    .$if(programme.status !== 'open', (query) => query.where('status', '=', 'reviewed'))
    .execute();
  for (const { operatorId } of operators)
    await tellOperator(tx, teller, {
      operatorId,
      permission: 'grant:read',
      ...newsOf(programme, news, body),
    });
}

/** It reaches the officials of the programme's regions, and the province's once. */
export async function tellOfficials(
  tx: Tx,
  teller: Teller,
  programme: StoredProgramme,
  permission: Permission,
  news: Text,
  body: Text,
) {
  const notice = {
    audience: 'government',
    kind: 'supervision',
    permission,
    postedAt: teller.now(),
    ...newsOf(programme, news, body),
  } as const;
  const { scope } = programme;
  if (scope.kind !== 'regions') return postNotice(tx, notice);
  for (const [at, code] of scope.regionCodes.entries()) {
    const place = isCityCode(code)
      ? { cityCode: code }
      : { cityCode: `${code.slice(0, 4)}00`, countyCode: code };
    await postNotice(tx, { ...notice, ...place, isLocal: at > 0 });
  }
}

export async function tellPublicity(
  tx: Tx,
  teller: Teller,
  programme: StoredProgramme,
  { isAgain = false } = {},
) {
  const news = isAgain
    ? { zh: '金额有变化，重新公示', en: 'is publicised again, because an amount changed' }
    : { zh: '开始公示', en: 'is publicised' };
  const until = programme.publicityUntil;
  const body = { zh: `公示至 ${until}。`, en: `The publicity lasts until the end of ${until}.` };
  await tellOperators(tx, teller, programme, news, body);
  await tellOfficials(tx, teller, programme, 'grant:approve', news, body);
}
