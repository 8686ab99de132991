import { crc32, deflateSync } from 'node:zlib';
import type { NoticeCause, NoticeStep } from '@evcs/domain/rectifications';
import { standardDemands } from '@evcs/domain/rectifications';
import { addDays, dayMs, dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import { beginUpload } from '../../modules/attachments/index.ts';
import { isDown } from '../../modules/availability/index.ts';
import { draftNotice, draftRectifications, takeStep } from '../../modules/rectifications/index.ts';
import type { Tx } from '../../platform/db/db.ts';
import { transact } from '../../platform/db/transact.ts';
import type { DemoRun } from '../book-charges.ts';
import { leadingOperator } from '../world/operators.ts';
import { deadMotorwayStation } from '../world/planted.ts';
import type { Services } from '../../platform/services.ts';
import { actingAs } from './acting-as.ts';

const hangzhou = '330100';

/** A PNG drawing of a pile with its light on, which stands in for a photograph. */
function drawPile(): Buffer {
  const [width, height] = [240, 180];
  const boxes = [
    [0, 0, 240, 180, 0xdd_e8_f3],
    [0, 150, 240, 180, 0x9a_a3_ad],
    [85, 25, 155, 156, 0xfa_fb_fc],
    [97, 42, 143, 76, 0x1f_3a_5f],
    [97, 86, 143, 92, 0x2f_b3_6d],
    [155, 80, 172, 86, 0x33_3a_44],
    [166, 80, 172, 135, 0x33_3a_44],
  ] as const;
  // Each row begins with a byte for its filter, which is none.
  const pixels = Buffer.alloc(height * (1 + 3 * width));
  for (const [left, top, right, bottom, colour] of boxes) {
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++)
        pixels.writeUIntBE(colour, y * (1 + 3 * width) + 1 + 3 * x, 3);
    }
  }
  const word = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  function chunk(type: string, data: Buffer) {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  }
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from([8, 2, 0, 0, 0])])),
    chunk('IDAT', deflateSync(pixels)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

type Step = [daysAgo: number, step: NoticeStep, text?: string];

interface Story {
  site: Site | undefined;
  cause: NoticeCause;
  demand: string;
  /** It is drafted at the time of its first step. */
  steps: Step[];
}

/** A station, by the connector that has been down longest or, if none is down, was down most lately. */
interface Site {
  stationId: number;
  connectorId: number;
  code: string;
  operatorId: string;
  cityCode: string | null;
  downDays: number | null;
}

async function readSites(tx: Tx, now: Date): Promise<Site[]> {
  const { rows } = await sql<Site>`
    select * from (
      select distinct on (stations.id) stations.id as station_id, connectors.id as connector_id, stations.code,
        stations.operator_id, city_code, last_down,
        case when ${isDown(sql`states.status`)} then extract(epoch from ${now}::timestamptz - since)::float8 / 86400 end as down_days
      from connectors join stations on stations.id = station_id join connector_states states on connector_id = connectors.id,
        lateral (select max(at) as last_down from connector_state_log log
          where log.connector_id = connectors.id and ${isDown(sql`log.status`)}) outages
      where connectors.service = 'inService'
        and (${isDown(sql`states.status`)} or coalesce(last_down < ${new Date(now.getTime() - 4 * dayMs)}, true))
      order by stations.id, down_days desc nulls last, last_down desc nulls last, connectors.id
    ) sites order by last_down desc nulls last, code`.execute(tx);
  return rows;
}

const mended = '已更换通信模块并重新上电，现场试充正常，照片见附件。';
const inspected = '现场检查发现该充电枪无法启动充电。请修复，并报送现场照片。';
const complained = '车主反映该站充电多次中断，客服电话无人接听。请核实处理，并回访车主。';

function storiesOf(sites: Site[]): Story[] {
  const unused = new Set(sites);
  function take(fits: (site: Site) => boolean, prefers: (site: Site) => boolean = () => true) {
    const fitting = [...unused].filter(fits);
    const site = fitting.find(prefers) ?? fitting[0];
    if (site) unused.delete(site);
    return site;
  }
  const isLeading = ({ operatorId }: Site) => operatorId === leadingOperator.id;
  const isSeenByAll = (site: Site) => isLeading(site) && site.cityCode === hangzhou;
  const isUp = ({ downDays }: Site) => downDays === null;
  // It should have been down for a week already when its notice was issued.
  const downFor = (days: number, prefers: (site: Site) => boolean) =>
    take(({ downDays }) => (downDays ?? 0) > days + 7, prefers) ??
    take(({ downDays }) => (downDays ?? 0) > days + 1, prefers);
  const upIn = (city: string) => take(isUp, ({ cityCode }) => cityCode === city);
  const own = () => take((site) => isUp(site) && isLeading(site), isSeenByAll);
  const longOffline = { cause: 'longOffline', demand: standardDemands.longOffline.zh } as const;
  const inspection = { cause: 'inspection', demand: inspected } as const;
  const complaint = { cause: 'complaint', demand: complained } as const;
  const closedAfter = (days: number): Step[] => [
    [days, 'issue'],
    [days - 0.1, 'acknowledge'],
    [3.1, 'reply', mended],
    [0, 'close', '已电话回访，确认恢复。'],
  ];
  return [
    {
      ...longOffline,
      site: downFor(16, (site) => !isLeading(site)),
      steps: [
        [16, 'issue'],
        [15.8, 'acknowledge'],
      ],
    },
    // It is closed on the operator's word while still down, so the nightly job drafts it again as a relapse.
    {
      ...longOffline,
      site: downFor(10, (site) => !isSeenByAll(site)),
      steps: [
        [10, 'issue'],
        [9.9, 'acknowledge'],
        [8, 'reply', '已远程重启，设备恢复在线。'],
        [7, 'close', '运营商称状态上报有延迟，先予销号。'],
      ],
    },
    {
      ...longOffline,
      site: downFor(9, isSeenByAll),
      steps: [
        [9, 'issue'],
        [8.7, 'acknowledge'],
        [4, 'reply', '已安排人员处理。'],
        [3, 'return', '平台显示仍未恢复，请修复后再答复。'],
      ],
    },
    {
      ...inspection,
      site: own(),
      steps: [
        [5, 'issue'],
        [4.9, 'acknowledge'],
        [0.2, 'reply', mended],
      ],
    },
    {
      ...complaint,
      site: own(),
      steps: [
        [3, 'issue'],
        [2.8, 'acknowledge'],
        [0.5, 'askExtension', '配件需从厂家调货，预计下周到货。'],
      ],
    },
    { ...inspection, site: own(), steps: [[0.1, 'issue']] },
    { ...inspection, site: own(), steps: closedAfter(6) },
    { ...inspection, site: upIn('330300'), steps: closedAfter(5) },
    { ...inspection, site: upIn('330400'), steps: closedAfter(7) },
    { ...complaint, site: upIn('330700'), steps: closedAfter(11) },
    {
      ...complaint,
      site: upIn('330600'),
      steps: [
        [4, 'issue'],
        [3, 'withdraw', '经核实，投诉所指为另一座充电站。'],
      ],
    },
  ];
}

const officialOf = (cityCode: string | null) => (cityCode === hangzhou ? 'gov-city' : 'gov');

/** Takes every story's steps in the order of their times, so that the notices' numbers follow their dates. */
async function play(tx: Tx, services: Services, stories: Story[], now: Date): Promise<void> {
  const ids = new Map<Story, string>();
  const steps = stories
    .flatMap((story) => story.steps.map((step) => ({ story, step })))
    .toSorted((first, second) => second.step[0] - first.step[0]);
  for (const {
    story,
    step: [daysAgo, step, text],
  } of steps) {
    const { site, cause, demand } = story;
    if (!site) continue;
    const at = new Date(now.getTime() - daysAgo * dayMs);
    const isOperators = ['acknowledge', 'askExtension', 'reply'].includes(step);
    const context = await actingAs(
      tx,
      services,
      isOperators ? 'operator' : officialOf(site.cityCode),
      at,
    );
    const id =
      ids.get(story) ??
      String(
        (
          await draftNotice(tx, context, {
            stationId: site.stationId,
            cause,
            demand,
            connectorIds: [site.connectorId],
          })
        ).id,
      );
    ids.set(story, id);
    const attachments = [];
    if (text === mended) {
      const content = drawPile();
      const file = { name: '修复后现场示意图.png', bytes: content.length, content };
      attachments.push((await beginUpload(tx, context.caller.accountId, file, at)).id);
    }
    const dueOn = step === 'askExtension' ? addDays(dayOf(now), 9) : undefined;
    await takeStep(tx, context, step, { id, reason: text, dueOn, attachments });
  }
}

/** Plays the officials' last weeks once, runs the real nightly job, and issues the relapse that it finds. */
export async function seedRectifications({ services, world, signal }: DemoRun): Promise<void> {
  const { db, now } = services;
  const isPlayed = await transact(db, async (tx) => {
    await sql`select pg_advisory_xact_lock(hashtext('evcs demo'))`.execute(tx);
    if (await tx.selectFrom('rectifications').select('id').limit(1).executeTakeFirst())
      return false;
    // The dead motorway station is left for the visitor, at the top of the drafts.
    const { code } = deadMotorwayStation(world);
    const sites = (await readSites(tx, now())).filter((site) => site.code !== code);
    await play(tx, services, storiesOf(sites), now());
    return true;
  });
  await draftRectifications(services, signal);
  if (!isPlayed) return;
  await transact(db, async (tx) => {
    const relapses = await tx
      .selectFrom('rectifications')
      .select(['id', 'cityCode'])
      .where('status', '=', 'draft')
      .where('relapseOf', 'is not', null)
      .execute();
    for (const { id, cityCode } of relapses) {
      await takeStep(tx, await actingAs(tx, services, officialOf(cityCode), now()), 'issue', {
        id: String(id),
      });
    }
  });
}
